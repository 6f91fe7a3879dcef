/** Redrawing without losing the keyboard's place, and the marks that cards wear. */

import { el, fill, icon } from "../../../site/dom.js";

/**
 * @import { Attributes, Children } from "../../../site/dom.js"
 * @import { Standing } from "../deck/review.js"
 */

const TAG_COLOURS = 8;
/** What a limit's mark shows where the number of copies would not say it. */
const LIMIT_SIGNS = new Map([
  ["legend", "L"],
  ["unknown", "?"],
  ["not_in_pool", "✕"],
  ["card_class", "✕"],
  ["token", "✕"],
]);

/**
 * Replaces the children, and gives the focus back to the one with the same `data-key`.
 * @param {HTMLElement} parent
 * @param {...Children} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  fill(parent, ...children);
  if (!hadFocus) return;
  const again = parent.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
  (again instanceof HTMLElement ? again : parent).focus({ preventScroll: true });
}

/**
 * Makes `nodes` the children, touching only those that move, so that the rest keep their focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} nodes
 */
export function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children])
    if (!wanted.has(/** @type {HTMLElement} */ (child))) child.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

/**
 * Wraps `draw` so that it runs only when what it would show has changed. A button that is
 * replaced between the press and the release of a click never hears the click.
 * @template State
 * @param {(state: State) => void} draw
 * @returns {(state: State) => void}
 */
export function whenChanged(draw) {
  /** @type {string | undefined} */
  let drawn;
  return (state) => {
    const text = JSON.stringify(state ?? null);
    if (text === drawn) return;
    drawn = text;
    draw(state);
  };
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Attributes} attributes
 */
export function iconButton(name, label, attributes) {
  return el(
    "button",
    { class: "button small icon-only", "aria-label": label, title: label, ...attributes },
    icon(name),
  );
}

/**
 * Gives a button made of pictures and marks the words to be read out in their place.
 * @param {HTMLElement} button
 * @param {string} words
 */
export function nameButton(button, words) {
  button.querySelector(":scope > .visually-hidden")?.remove();
  for (const part of button.children) part.ariaHidden = "true";
  button.append(el("span", { class: "visually-hidden" }, words));
  button.title = words;
  return button;
}

/** @param {Standing | undefined} standing */
export function standingWords(standing) {
  if (!standing) return [];
  const { code, label, points } = standing;
  const limit = code === "unknown" ? "Status unknown" : label;
  return [...(code === "unlimited" ? [] : [limit]), ...(points ? [counted(points, "point")] : [])];
}

/** @param {Standing} standing */
export function toneOf({ code, copies }) {
  return code === "unlimited" ? "legal" : copies === 0 ? "illegal" : "unknown";
}

/**
 * The round marks on a card's corner.
 * @param {Standing | undefined} standing
 */
export function standingMarks(standing) {
  if (!standing) return [];
  const { code, copies, points } = standing;
  const sign = LIMIT_SIGNS.get(code) ?? copies;
  return [
    code !== "unlimited" &&
      el("span", { class: "mark limit", "data-copies": code === "unknown" ? null : copies }, sign),
    points > 0 && el("span", { class: "mark points" }, points),
  ];
}

/**
 * @param {string} tag
 * @param {string[]} tagNames
 */
export function tagDot(tag, tagNames) {
  return el("span", { class: "tag-dot", title: tag, "data-colour": tagNames.indexOf(tag) % TAG_COLOURS });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
