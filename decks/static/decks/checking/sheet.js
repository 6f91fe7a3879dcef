/** The deck sheet's two controls. */

import { find } from "../../site/dom.js";

const language = find(document, ".sheet-page [name=lang]", HTMLSelectElement);

language.addEventListener("change", () => language.form?.requestSubmit());
find(document, "#print").addEventListener("click", () => window.print());
