/** The controls above the deck: its layout, sorting, and emptying a pile. */

import { find } from "../../../site/dom.js";

/**
 * @import { Pile } from "../types.js"
 * @import { Editor } from "../deck/editor.js"
 * @import { DeckPane, Layout } from "./deck.js"
 * @import { Tabs } from "./tabs.js"
 */

const REMEMBERED = "deck-layout";

/**
 * @param {Editor} editor
 * @param {DeckPane} deck
 * @param {Tabs} tabs
 */
export function mountDeckTools(editor, deck, tabs) {
  const buttons = [...find(deck.root, "#deck-layout").querySelectorAll("button")];
  let layout = matchMedia("(width < 52rem)").matches ? "stacks" : "grid";
  try {
    layout = localStorage.getItem(REMEMBERED) ?? layout;
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }

  function draw() {
    for (const button of buttons) button.ariaPressed = String(button.value === layout);
    // Beside a panel there is room only for the list.
    deck.layout = tabs.showsPanel ? "list" : /** @type {Layout} */ (layout);
    deck.draw();
  }

  for (const button of buttons) {
    button.addEventListener("click", () => {
      layout = button.value;
      draw();
      localStorage.setItem(REMEMBERED, layout);
    });
  }
  find(deck.root, ".deck-tools").addEventListener("click", ({ target }) => {
    const { sort, clear } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (sort) editor.sort(sort);
    if (clear) editor.clear(/** @type {Pile} */ (clear));
  });
  tabs.subscribe(draw);
  draw();
}
