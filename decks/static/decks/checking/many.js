/** The organisers' page checks again whenever its files, format or day change. */

import { find } from "../../site/dom.js";
import { acceptDrops } from "./dropping.js";

const form = find(document, "#many");
const files = find(form, "#deck-files", HTMLInputElement);

function check() {
  if (files.files?.length) find(form, "#check-all").click();
}

form.addEventListener("change", check);
acceptDrops(find(form, ".drop-zone"), (dropped) => {
  files.files = dropped;
  check();
});
