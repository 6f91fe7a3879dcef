/** The shortcuts. The dialog in shortcuts.html lists them for the player. */

import { find } from "../../site/dom.js";

/**
 * @import { Pile, Ref } from "./types.js"
 * @import { Editor } from "./deck/editor.js"
 * @import { Place } from "./deck/piles.js"
 * @import { DeckPane } from "./panes/deck.js"
 * @import { SearchPane } from "./panes/search.js"
 * @import { Tabs } from "./panes/tabs.js"
 * @import { Autosave } from "./saving/autosave.js"
 * @typedef {Partial<Record<string, () => unknown>>} Keys
 */

/** @param {{editor: Editor, deck: DeckPane, search: SearchPane, tabs: Tabs, autosave: Autosave, goToSearch(): void}} builder */
export function enableKeyboard({ editor, deck, search, tabs, autosave, goToSearch }) {
  /** @type {Keys} */
  const whileTyping = { "Mod+s": () => autosave.flush() };
  /** @type {Keys} */
  const undoing = {
    "Mod+z": () => editor.undo(),
    "Mod+Shift+z": () => editor.redo(),
    "Mod+y": () => editor.redo(),
  };
  /** @type {Keys} */
  const onThePage = {
    "/": goToSearch,
    d: () => {
      if (!deck.root.checkVisibility()) tabs.open("deck");
      (deck.cards().find((card) => card.tabIndex === 0) ?? deck.root).focus();
    },
    v: () => {
      const verdict = find(document, "#verdict", HTMLDetailsElement);
      verdict.open = true;
      find(verdict, verdict.querySelector(".mend") ? ".mend" : "summary").focus();
    },
    "?": () => find(document, "#show-shortcuts").click(),
  };

  /** @param {HTMLElement} target */
  function keysAt(target) {
    if (target.matches("input:not([type=radio], [type=checkbox]), textarea")) return whileTyping;
    if (document.querySelector("dialog[open]:not(#detail-dialog)")) return {};
    if (target.matches("select") || target.closest("dialog")) return { ...whileTyping, ...undoing };
    const place = deck.placeOf(target);
    const found = search.pickOf(target);
    return {
      ...whileTyping,
      ...undoing,
      ...onThePage,
      ...(place && deckKeys(place, target, editor, deck)),
      ...(found && resultKeys(found.ref, target, editor, search)),
    };
  }

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || !(event.target instanceof HTMLElement)) return;
    const act = keysAt(event.target)[chord(event)];
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/**
 * Such as "Mod+Shift+z". Shift is left out where it only picks the character, as for "+".
 * @param {KeyboardEvent} event
 */
function chord({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
  const isCharacter = key.length === 1;
  const mod = ctrlKey || metaKey;
  const parts = [mod && "Mod", altKey && "Alt", shiftKey && (mod || !isCharacter) && "Shift"];
  return [...parts, isCharacter ? key.toLowerCase() : key].filter(Boolean).join("+");
}

/**
 * @param {Place & {ref: Ref}} place
 * @param {HTMLElement} target
 * @param {Editor} editor
 * @param {DeckPane} deck
 * @returns {Keys}
 */
function deckKeys(place, target, editor, deck) {
  const { ref, pile, index } = place;
  const cards = deck.cards();
  const at = cards.findIndex((card) => card.parentElement?.contains(target));
  const add = () => editor.add(ref, pile);
  const remove = () => editor.remove(place);
  const moveTo = (/** @type {Pile} */ other) => () => other !== pile && editor.move(place, other);
  const shift = (/** @type {-1 | 1} */ by) => () => {
    if (deck.layout !== "grid" || !deck.cards(pile)[index + by]) return;
    editor.move(place, pile, by > 0 ? index + 2 : index - 1);
    deck.cards(pile)[index + by].focus();
  };
  return {
    ArrowLeft: () => cards[at - 1]?.focus(),
    ArrowRight: () => cards[at + 1]?.focus(),
    ArrowUp: () => nearest(cards, cards[at], -1)?.focus(),
    ArrowDown: () => nearest(cards, cards[at], 1)?.focus(),
    Home: () => deck.cards(pile)[0].focus(),
    End: () => deck.cards(pile).at(-1)?.focus(),
    "Shift+ArrowLeft": shift(-1),
    "Shift+ArrowRight": shift(1),
    "+": add,
    "=": add,
    "-": remove,
    Delete: remove,
    Backspace: remove,
    m: moveTo(editor.homeOf(ref)),
    s: moveTo("side"),
    c: moveTo("considering"),
    ...tagKeys(ref, editor),
  };
}

/**
 * @param {Ref} ref
 * @param {HTMLElement} target
 * @param {Editor} editor
 * @param {SearchPane} search
 * @returns {Keys}
 */
function resultKeys(ref, target, editor, search) {
  const cards = search.cards();
  const at = cards.findIndex((card) => card.parentElement?.contains(target));
  const addTo = (/** @type {Pile} */ pile) => () => editor.add(ref, pile);
  const add = addTo(editor.homeOf(ref));
  const remove = () => {
    const place = editor.lastPlace(ref, editor.homeOf(ref)) ?? editor.lastPlace(ref, "side");
    if (place) editor.remove(place);
  };
  return {
    ArrowUp: () => (cards[at - 1] ?? search).focus(),
    ArrowDown: () => cards[at + 1]?.focus(),
    Escape: () => search.focus(),
    ...(target === cards[at] && { Enter: add, "Shift+Enter": addTo("side") }),
    "+": add,
    "=": add,
    "-": remove,
    Delete: remove,
    m: add,
    s: addTo("side"),
    c: addTo("considering"),
    ...tagKeys(ref, editor),
  };
}

/**
 * @param {Ref} ref
 * @param {Editor} editor
 * @returns {Keys}
 */
function tagKeys(ref, editor) {
  const tags = editor.tagNames().slice(0, 9);
  return Object.fromEntries(tags.map((tag, index) => [index + 1, () => editor.toggleTag(ref, tag)]));
}

/**
 * The closest card in the next row up or down, whichever pile that is in.
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} from
 * @param {-1 | 1} direction
 */
function nearest(cards, from, direction) {
  const origin = from.getBoundingClientRect();
  const offsets = cards.map((card) => {
    const { top, left } = card.getBoundingClientRect();
    return { card, down: Math.round((top - origin.top) * direction), across: Math.abs(left - origin.left) };
  });
  const beyond = offsets.filter(({ down }) => down > origin.height / 2);
  return beyond.sort((a, b) => a.down - b.down || a.across - b.across)[0]?.card;
}
