/** Brings in the pictures of faces that a template drew, as the server gets them. */

import { watchPicture } from "./face.js";

for (const picture of document.querySelectorAll("img.face-picture")) {
  watchPicture(/** @type {HTMLImageElement} */ (picture));
}
