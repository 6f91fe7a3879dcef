/** A Token that an effect makes has no card in the catalogue. */

import { cardFace } from "../cards/face.js";

/** @param {{name: string, atk?: string, def?: string}} parts */
export function tokenFace(parts) {
  const face = { label: parts.name, emblem: "spell", look: { frame: "token", size: "medium" }, parts };
  return cardFace(/** @type {any} */ ({ face, pictures: {} }));
}
