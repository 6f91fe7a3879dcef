/** `<button data-copy="id">` copies the text of the field with that id. */

import { find } from "../site/dom.js";
import { toast } from "../site/toast.js";

document.addEventListener("click", async ({ target }) => {
  const id = target instanceof Element && target.closest("[data-copy]")?.getAttribute("data-copy");
  if (!id) return;
  const field = find(document, `#${id}`, HTMLInputElement);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    toast("Copied.");
  } catch {
    // A site that is not on HTTPS has no clipboard.
    toast("It is selected: copy it with your keyboard.");
  }
});
