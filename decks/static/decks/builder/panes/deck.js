/** The deck's four piles, as a grid of copies, a grid of stacks or a list. */

import { cardFace } from "../../../cards/face.js";
import { el, fill, find } from "../../../site/dom.js";
import { PILES, PILE_NAMES, SECTIONS, tally } from "../deck/piles.js";
import {
  arrange,
  counted,
  iconButton,
  nameButton,
  standingMarks,
  standingWords,
  tagDot,
  whenChanged,
} from "./drawing.js";

/**
 * @import { Pile, Ref } from "../types.js"
 * @import { Editor } from "../deck/editor.js"
 * @import { Place } from "../deck/piles.js"
 * @import { Standing } from "../deck/review.js"
 * @import { Selection } from "./selection.js"
 *
 * @typedef {"grid" | "stacks" | "list"} Layout
 * @typedef {{key: string, ref: Ref, index: number, count?: number}} Entry A stack or a row has a `count`.
 * @typedef {{count?: number, standing?: Standing, isFlagged: boolean, tags: string[], tagNames: string[]}} Look
 * @typedef {{element: HTMLElement, show: (look: Look) => void}} Drawn
 */

const HEADINGS = { Skill: "Skills", Terrain: "Terrains", Symbol: "Symbols", Monster: "Monsters", Spell: "Spells", Trap: "Traps", Unknown: "Unknown" };
/** These name cards that may have done nothing wrong. */
const NOT_A_CARDS_FAULT = ["points", "unknown_card"];

export class DeckPane {
  root = find(document, "#deck-pane");
  /** @type {Layout} */
  layout = "grid";
  /** @type {Map<string, Drawn>} */
  #drawn = new Map();
  #editor;
  #selection;

  /**
   * @param {Editor} editor
   * @param {Selection} selection
   */
  constructor(editor, selection) {
    this.#editor = editor;
    this.#selection = selection;
    this.#listen();
    selection.subscribe(() => this.#markSelected());
    editor.watch(() => this.draw());
  }

  /**
   * The copy that an element belongs to. A stack or a row stands for the card's last copy.
   * @param {EventTarget | null} target
   * @returns {(Place & {ref: Ref}) | undefined}
   */
  placeOf(target) {
    const entry = target instanceof Element && target.closest("#deck-pane .entry");
    if (!(entry instanceof HTMLElement)) return undefined;
    const pile = /** @type {Pile} */ (entry.dataset.pile);
    const index = Number(entry.dataset.index);
    return { pile, index, ref: this.#editor.document[pile][index] };
  }

  /** @param {Pile} [pile] All of them by default. */
  cards(pile) {
    const selector = pile ? `.entry[data-pile=${pile}] .entry-card` : ".entry-card";
    return /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(selector)]);
  }

  draw() {
    const focused = document.activeElement;
    const from =
      focused instanceof HTMLElement && this.root.contains(focused) ? this.cards().indexOf(focused) : -1;
    const pile = /** @type {Pile | undefined} */ (focused?.closest(".entry")?.getAttribute("data-pile"));

    const before = this.#drawn;
    this.#drawn = new Map();
    this.root.classList.toggle("as-list", this.layout === "list");
    for (const each of PILES) this.#drawPile(each, before);
    find(this.root, "#deck-start").hidden = this.#drawn.size > 0;

    // The focused copy has gone or moved: its neighbour takes over, in the same pile if it can.
    if (from >= 0 && pile && document.activeElement !== focused) {
      const [all, own] = [this.cards(), this.cards(pile)];
      const next = own.find((card) => card === focused) ?? own.find((card) => card === all[from]);
      (next ?? own.at(-1) ?? all[from] ?? all.at(-1) ?? this.root).focus();
    }
    this.#markSelected();
  }

  /**
   * @param {Pile} pile
   * @param {Map<string, Drawn>} before
   */
  #drawPile(pile, before) {
    const editor = this.#editor;
    const section = find(this.root, `.pile[data-pile=${pile}]`);
    const violations =
      editor.review.answer?.violations.filter(({ code }) => !NOT_A_CARDS_FAULT.includes(code)) ?? [];
    const flagged = new Set(pile === "considering" ? [] : violations.flatMap(({ card_codes }) => card_codes));
    const tagNames = editor.tagNames();

    const elements = this.#entries(pile).map(({ key, ref, index, count }) => {
      const id = [pile, this.layout, editor.catalogue.isLoaded(ref), editor.catalogue.card(ref)?.url, key].join();
      const drawn = before.get(id) ?? this.#create(ref, pile);
      this.#drawn.set(id, drawn);
      Object.assign(drawn.element.dataset, { pile, index });
      drawn.show({
        count,
        standing: editor.review.standing(ref),
        isFlagged: flagged.has(ref),
        tags: editor.tagsOf(ref),
        tagNames,
      });
      return drawn.element;
    });
    arrange(find(section, "ul"), elements);
    this.#drawHeader(section, pile);
  }

  /**
   * @param {Pile} pile
   * @returns {Entry[]}
   */
  #entries(pile) {
    const refs = this.#editor.document[pile];
    if (this.layout === "grid") {
      const seen = new Map();
      return refs.map((ref, index) => {
        seen.set(ref, (seen.get(ref) ?? 0) + 1);
        return { key: JSON.stringify([ref, seen.get(ref)]), ref, index };
      });
    }
    const order = Object.keys(HEADINGS);
    const rows = [...tally(refs, this.#editor.catalogue.identify)].map(([card, count]) => {
      const index = this.#editor.lastPlace(card, pile)?.index ?? 0;
      return { key: JSON.stringify(refs[index]), ref: refs[index], index, count };
    });
    if (this.layout === "stacks") return rows;
    return rows.sort((a, b) => order.indexOf(this.#category(a.ref)) - order.indexOf(this.#category(b.ref)));
  }

  /** @param {Ref} ref */
  #category(ref) {
    return this.#editor.catalogue.card(ref)?.category ?? "Unknown";
  }

  /**
   * @param {HTMLElement} section
   * @param {Pile} pile
   */
  #drawHeader(section, pile) {
    const { document, review, catalogue } = this.#editor;
    const name = SECTIONS.find((each) => each === pile);
    const limits = name && review.answer?.sections[name];
    const size =
      limits && !review.isPending
        ? limits.size
        : document[pile].filter((ref) => pile !== "main" || !catalogue.card(ref)?.outside_deck).length;
    const count = find(section, ".pile-count");
    count.textContent = String(size);
    count.classList.toggle(
      "illegal",
      Boolean(review.answer?.violations.some(({ code }) => code === `${pile}_size`)),
    );
    find(section, ".pile-limits").textContent = limits ? limitWords(limits) : "";

    const kinds = tally(document[pile].filter(catalogue.isLoaded), (ref) => this.#category(ref));
    const parts = Object.keys(HEADINGS).filter((kind) => kinds.has(kind));
    const words = parts.map((kind) =>
      kind === "Unknown" ? `${kinds.get(kind)} unknown` : counted(kinds.get(kind) ?? 0, kind),
    );
    find(section, ".pile-kinds").textContent = parts.length > 1 ? words.join(" · ") : "";
  }

  /**
   * @param {Ref} ref
   * @param {Pile} pile
   * @returns {Drawn}
   */
  #create(ref, pile) {
    const { catalogue } = this.#editor;
    const name = catalogue.name(ref);
    const face = catalogue.isLoaded(ref)
      ? cardFace(catalogue.card(ref), { code: ref })
      : el("span", { class: "face-to-come" });
    const [copies, marks, dots] = ["entry-count", "marks", "tag-dots"].map((part) =>
      el("span", { class: part }),
    );
    const parts =
      this.layout === "list"
        ? [copies, face, el("span", { class: "entry-name" }, name), dots, marks]
        : [face, copies, marks, dots];
    const card = el("button", { class: "entry-card", draggable: "true", tabindex: -1 }, parts);
    const tools = el(
      "span",
      { class: "entry-tools" },
      iconButton("minus", `Remove ${name} from ${PILE_NAMES[pile]}`, { "data-act": "remove", tabindex: -1 }),
      iconButton("plus", `Add another ${name} to ${PILE_NAMES[pile]}`, { "data-act": "add", tabindex: -1 }),
    );
    const element = el("li", { class: "entry" }, card, tools);
    const show = whenChanged((/** @type {Look} */ { count, standing, isFlagged, tags, tagNames }) => {
      const words = [count ? `${count} ${name}` : name, ...standingWords(standing), ...tags];
      nameButton(card, [...words, ...(isFlagged ? ["part of a problem"] : [])].join(", "));
      element.classList.toggle("flagged", isFlagged);
      card.dataset.copies = String(count ?? 1);
      fill(copies, count);
      fill(marks, standingMarks(standing));
      fill(
        dots,
        tags.map((tag) => tagDot(tag, tagNames)),
      );
    });
    return { element, show };
  }

  /** Each pile is one stop for the Tab key: at the selected card, or else at its first. */
  #markSelected() {
    const { identify } = this.#editor.catalogue;
    const chosen = this.#selection.chosen;
    for (const pile of PILES) {
      const cards = this.cards(pile);
      const selected = cards.filter(
        (card) => chosen && identify(this.placeOf(card)?.ref ?? "") === identify(chosen.ref),
      );
      const stop = cards.find((card) => card === document.activeElement) ?? selected[0] ?? cards[0];
      for (const card of cards) {
        card.tabIndex = card === stop ? 0 : -1;
        card.classList.toggle("selected", selected.includes(card));
      }
    }
  }

  #listen() {
    const editor = this.#editor;
    this.root.addEventListener("click", (event) => {
      const place = this.placeOf(event.target);
      if (!place) return;
      const act = /** @type {Element} */ (event.target).closest("[data-act]")?.getAttribute("data-act");
      if (act === "remove") editor.remove(place);
      else if (act === "add") editor.add(place.ref, place.pile);
      else this.#selection.open(place, { byKey: event.detail === 0 });
    });
    this.root.addEventListener("contextmenu", (event) => {
      const place = this.placeOf(event.target);
      // A long press on a touch screen is a context menu too, and is how a drag starts there.
      if (!place || event.button !== 2 || event.shiftKey) return;
      event.preventDefault();
      editor.remove(place);
    });
    this.#selection.follow(this.root, (target) => this.placeOf(target));
  }
}

/** @param {{min: number, max: number | null}} limits */
function limitWords({ min, max }) {
  if (max === null) return min ? `${min} or more` : "";
  if (max === 0) return "none in this format";
  return min === max ? `exactly ${max}` : min ? `${min}–${max}` : `up to ${max}`;
}
