import { find } from "../../site/dom.js";

/**
 * The address of a page, from the pattern that the template gives for it.
 * @param {"edit" | "deck" | "history" | "playtest" | "list"} page
 * @param {string} id
 */
export function addressOf(page, id) {
  const { dataset } = find(document, "#builder");
  return (dataset[`${page}Url`] ?? "").replace(dataset.anyId ?? "", encodeURIComponent(id));
}
