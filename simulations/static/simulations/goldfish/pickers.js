/** Short lists of cards, edited as chips. */

import { api, latestOnly, messageOf } from "../../site/api.js";
import { el, fill, find, icon } from "../../site/dom.js";
import { toast } from "../../site/toast.js";

/** @typedef {number | string} Ref */

const SUGGESTIONS = 12;

export class Chips {
  /**
   * @param {HTMLElement} root Holds a `.chips` list.
   * @param {(ref: Ref) => string} [nameOf]
   */
  constructor(root, nameOf = String) {
    this.list = find(root, ".chips");
    this.nameOf = nameOf;
    /** @type {Ref[]} */
    this.cards = [];
  }

  /** @param {Ref[]} cards */
  set(cards) {
    this.cards = cards;
    const chips = cards.map((ref, place) => {
      const name = this.nameOf(ref);
      const remove = () => this.set(cards.toSpliced(place, 1));
      const button = el("button", { class: "button small", type: "button", "aria-label": `Remove ${name}`, onclick: remove }, name, icon("close"));
      return el("li", {}, button);
    });
    fill(this.list, chips);
  }

  /** @param {Ref} ref */
  add(ref) {
    this.set([...this.cards, ref]);
  }
}

/**
 * Chips that take any card of the catalogue, typed by name with suggestions.
 * @param {HTMLElement} root Holds a `.chips` list, an input with a datalist, and a button.
 * @param {() => string} format
 */
export function searchingChips(root, format) {
  const chips = new Chips(root);
  const input = find(root, "input[list]", HTMLInputElement);
  const search = latestOnly((signal, /** @type {string} */ name) =>
    api("cards/", { query: { q: `"${name.replaceAll('"', " ")}"`, format: format(), page_size: SUGGESTIONS }, signal }),
  );
  const add = () => {
    if (input.value.trim()) chips.add(input.value.trim());
    input.value = "";
  };
  find(root, "[data-add]").addEventListener("click", add);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add();
  });
  input.addEventListener("input", async (event) => {
    // A suggestion that is picked arrives as a whole, not as a keystroke.
    if (!(event instanceof InputEvent) || event.inputType === "insertReplacementText") return add();
    if (input.value.trim().length < 2) return;
    try {
      /** @type {{results: {name: string}[]}} */
      const { results } = await search(input.value);
      fill(find(root, "datalist"), results.map(({ name }) => el("option", { value: name })));
    } catch (error) {
      toast(messageOf(error));
    }
  });
  return {
    set: (/** @type {Ref[]} */ cards) => chips.set(cards),
    added: () => chips.cards,
    /** A name that is typed and not yet added counts too. */
    take: () => (add(), chips.cards),
  };
}
