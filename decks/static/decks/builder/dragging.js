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
  const bar = find(root, "#drop-bar");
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
    if (from && search.root.contains(target))
      return { mark: search.root, look: "remove", drop: () => editor.remove(from) };

    const zone = target.closest(".pile, #drop-bar > *");
    if (!zone) return undefined;
    const under = /** @type {Pile} */ (zone.getAttribute("data-pile"));
    // A known card dropped on the Main or the Extra Deck goes to whichever is its own.
    const isSorted = ["main", "extra"].includes(under) && editor.catalogue.card(ref) && under !== from?.pile;
    const pile = isSorted ? editor.homeOf(ref) : under;
    /** @param {number} [index] */
    const put = (index) => (from ? editor.move(from, pile, index) : editor.add(ref, pile, index));

    const entry = target.closest(".entry");
    const place = deck.placeOf(entry);
    if (entry && place?.pile === pile && deck.layout === "grid") {
      const { left, width } = entry.getBoundingClientRect();
      const isAfter = clientX > left + width / 2;
      return {
        mark: entry,
        look: isAfter ? "after" : "before",
        drop: () => put(place.index + Number(isAfter)),
      };
    }
    if (pile === from?.pile && (deck.layout !== "grid" || pile !== under)) return undefined;
    return {
      mark: find(zone.parentElement ?? root, `:scope > [data-pile=${pile}]`),
      look: "into",
      drop: () => put(),
    };
  }

  function finish() {
    dragged = undefined;
    bar.hidden = true;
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
      // Not at the start: Chromium cancels a drag if the page changes under the mouse just then.
      bar.hidden = !dragged;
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
