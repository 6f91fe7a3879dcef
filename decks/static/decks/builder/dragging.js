/** Dragging a card into a pile, within one, or back to the search to remove it. */

import { find } from "../../site/dom.js";

/**
 * @import { Pile, Ref } from "./types.js"
 * @import { Editor } from "./deck/editor.js"
 * @import { Place } from "./deck/piles.js"
 * @import { DeckPane } from "./panes/deck.js"
 * @import { SearchPane } from "./panes/search.js"
 * @typedef {{mark: Element, look: string, drop: () => void}} Target
 */

/**
 * @param {Editor} editor
 * @param {DeckPane} deck
 * @param {SearchPane} search
 */
export function enableDragging(editor, deck, search) {
  const root = find(document, "#builder");
  /** @type {{ref: Ref, from?: Place} | undefined} */
  let dragged;
  /** @type {Target | undefined} */
  let marked;

  /** @param {Target} [target] */
  function mark(target) {
    marked?.mark.removeAttribute("data-drop");
    marked = target;
    target?.mark.setAttribute("data-drop", target.look);
  }

  /**
   * @param {DragEvent} event
   * @returns {Target | undefined}
   */
  function targetOf({ target, clientX }) {
    if (!dragged || !(target instanceof Element)) return undefined;
    const { ref, from } = dragged;
    if (from && search.root.contains(target)) return { mark: search.root, look: "remove", drop: () => editor.remove(from) };

    const under = /** @type {Pile | undefined} */ (target.closest(".pile")?.getAttribute("data-pile"));
    if (!under) return undefined;
    // A known card dropped on the Main or the Extra Deck goes to whichever is its own.
    const isSorted = ["main", "extra"].includes(under) && editor.catalogue.card(ref) && under !== from?.pile;
    const pile = isSorted ? editor.homeOf(ref) : under;
    /** @param {number} [index] */
    const put = (index) => (from ? editor.move(from, pile, index) : editor.add(ref, pile, index));

    const entry = target.closest(".entry");
    const place = deck.placeOf(entry);
    if (entry && place?.pile === pile && !deck.isList) {
      const { left, width } = entry.getBoundingClientRect();
      const isAfter = clientX > left + width / 2;
      return { mark: entry, look: isAfter ? "after" : "before", drop: () => put(place.index + Number(isAfter)) };
    }
    if (pile === from?.pile && (deck.isList || pile !== under)) return undefined;
    return { mark: find(deck.root, `.pile[data-pile=${pile}]`), look: "into", drop: () => put() };
  }

  function finish() {
    dragged = undefined;
    mark();
  }

  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const from = deck.placeOf(target);
    const ref = from?.ref ?? search.pickOf(target)?.ref;
    dragged = ref === undefined ? undefined : { ref, from };
    if (ref !== undefined) dataTransfer?.setData("text/plain", editor.catalogue.name(ref));
  });
  for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
    root.addEventListener(type, (event) => {
      mark(targetOf(event));
      if (marked) event.preventDefault();
    });
  }
  root.addEventListener("drop", (event) => {
    const target = targetOf(event);
    finish();
    if (!target) return;
    event.preventDefault();
    target.drop();
  });
  root.addEventListener("dragend", finish);
}
