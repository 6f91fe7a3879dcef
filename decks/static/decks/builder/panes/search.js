/** The results under the search box, each with its standing and its copies in the deck. */

import { cardFace } from "../../../cards/face.js";
import { searchBox } from "../../../cards/search_box.js";
import { ApiError, api, latestOnly, messageOf } from "../../../site/api.js";
import { el, fill, find } from "../../../site/dom.js";
import { toast } from "../../../site/toast.js";
import { PILES, PILE_NAMES, shortName, tally } from "../deck/piles.js";
import { iconButton, nameButton, standingMarks, standingWords, whenChanged } from "./drawing.js";

/**
 * @import { Found } from "../../../cards/search_box.js"
 * @import { Card, Pile } from "../types.js"
 * @import { Editor } from "../deck/editor.js"
 * @import { Standing } from "../deck/review.js"
 * @import { Selection } from "./selection.js"
 * @typedef {{card: Card, element: HTMLElement, show: (look: {standing?: Standing, held: string}) => void}} Row
 */

const PAGE_SIZE = 40;

export class SearchPane {
  root = find(document, "#search-pane");
  #list = find(this.root, "#search-results");
  #more = find(this.root, "#search-more");
  /** @type {Row[]} */
  #rows = [];
  #adding = Promise.resolve();
  #editor;
  #selection;
  #box;
  #askStandings = latestOnly((signal) =>
    this.#editor.review.include(
      this.#rows.map(({ card }) => card.code),
      signal,
    ),
  );

  /**
   * @param {Editor} editor
   * @param {Selection} selection
   */
  constructor(editor, selection) {
    this.#editor = editor;
    this.#selection = selection;
    this.#box = searchBox({
      onResults: (found) => this.#show(found),
      scope: () => this.#scope(),
      pageSize: PAGE_SIZE,
      placeholder: "Search cards",
    });
    fill(find(this.root, "#search-box"), this.#box.element);

    let terms = JSON.stringify(editor.store.terms());
    editor.store.subscribe(() => {
      const before = terms;
      terms = JSON.stringify(editor.store.terms());
      if (terms !== before) this.#box.refresh();
    });
    editor.watch(() => this.#draw());
    selection.subscribe(() => this.#draw());
    selection.follow(this.root, (target) => this.pickOf(target));
    this.#box.input.addEventListener("keydown", (event) => this.#onKey(event));
    new IntersectionObserver(([end]) => end.isIntersecting && this.#box.more()).observe(this.#more);
  }

  focus() {
    this.#box.input.focus();
    this.#box.input.select();
  }

  cards() {
    return this.#rows.map(({ element }) => find(element, ".entry-card"));
  }

  /** @param {EventTarget | null} target */
  pickOf(target) {
    const row = this.#rows.find(({ element }) => target instanceof Node && element.contains(target));
    return row && { ref: this.#editor.asHeld(row.card.code) };
  }

  #scope() {
    const { format, date } = this.#editor.document;
    return { format, date };
  }

  /** @param {Found} found */
  async #show({ cards, append, hasMore, count }) {
    for (const card of cards) this.#editor.catalogue.learn(card);
    const rows = cards.map((card) => this.#create(card));
    if (!append) {
      this.#list.replaceChildren();
      find(this.root, ".search-found").scrollTop = 0;
    }
    this.#rows = append ? [...this.#rows, ...rows] : rows;
    this.#list.append(...rows.map(({ element }) => element));
    fill(
      this.#more,
      hasMore && el("button", { class: "button small", onclick: () => this.#box.more() }, "Show more"),
      !count &&
        el(
          "p",
          { class: "muted small" },
          "Try fewer words, or search the cards’ text, as in ",
          el("code", {}, "text:banish"),
          ".",
        ),
    );
    this.#draw();
    try {
      await this.#askStandings();
      this.#draw();
    } catch (error) {
      // The results stand without their marks, and the verdict checks whatever is added.
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /**
   * @param {Card} card
   * @returns {Row}
   */
  #create(card) {
    const editor = this.#editor;
    const add = (/** @type {Pile} */ pile = editor.homeOf(card.code)) =>
      editor.add(editor.asHeld(card.code), pile);
    const facts = card.category === "Monster" ? monsterFacts(card) : [card.type_line];
    const [marks, held] = [el("span", { class: "marks" }), el("span", { class: "held" })];
    const button = el(
      "button",
      {
        class: "entry-card",
        draggable: "true",
        tabindex: -1,
        onclick: () => this.#selection.open({ ref: editor.asHeld(card.code) }, { byKey: false }),
        ondblclick: () => add(),
      },
      cardFace(card, { code: card.code }),
      el("span", { class: "entry-name" }, el("b", {}, card.name), el("span", {}, facts.join(" · ")), held),
      marks,
    );
    const tools = el(
      "span",
      { class: "entry-tools" },
      el(
        "button",
        {
          class: "button small quiet",
          tabindex: -1,
          "aria-label": `Add ${card.name} to the Side Deck`,
          onclick: () => add("side"),
        },
        "Side",
      ),
      iconButton("plus", `Add ${card.name}`, { tabindex: -1, onclick: () => add() }),
    );
    const show = whenChanged((/** @type {{standing?: Standing, held: string}} */ look) => {
      nameButton(button, [card.name, ...standingWords(look.standing), look.held].filter(Boolean).join(", "));
      fill(marks, standingMarks(look.standing));
      fill(held, look.held);
    });
    return { card, element: el("li", { class: "entry" }, button, tools), show };
  }

  #draw() {
    const editor = this.#editor;
    const chosen = this.#selection.chosen;
    const selected = this.#rows.find(
      ({ card }) => chosen && !chosen.pile && card.code === editor.catalogue.identify(chosen.ref),
    );
    const counts = PILES.map((pile) => tally(editor.document[pile], editor.catalogue.identify));
    for (const row of this.#rows) {
      const { code } = row.card;
      const held = PILES.flatMap((pile, index) =>
        counts[index].has(code) ? `${counts[index].get(code)} in ${shortName(pile)}` : [],
      );
      row.show({ standing: editor.review.standing(code), held: held.join(", ") });
      const button = find(row.element, ".entry-card");
      button.classList.toggle("selected", row === selected);
      button.tabIndex = row === (selected ?? this.#rows[0]) ? 0 : -1;
    }
  }

  /** @param {KeyboardEvent} event */
  async #onKey(event) {
    const { input } = this.#box;
    if (event.isComposing) return;
    if (event.key === "ArrowDown") {
      event.preventDefault();
      if (await this.#box.settled()) this.cards()[0]?.focus();
    } else if (event.key === "Enter" && matchMedia("(pointer: coarse)").matches) {
      // On a phone this key is how one puts the keyboard away.
      input.blur();
    } else if (event.key === "Enter" && input.value.trim()) {
      const query = { q: input.value, page_size: 1, ...this.#scope() };
      this.#adding = this.#adding.then(() => this.#addBestMatch(query, event.shiftKey));
      input.select();
    }
  }

  /**
   * It asks for itself, since a quick typist is on the next card before the results are in.
   * @param {Record<string, string | number | null>} query
   * @param {boolean} toSide
   */
  async #addBestMatch(query, toSide) {
    const editor = this.#editor;
    try {
      const [card] = (await api("cards/", { query })).results;
      if (!card) return toast(`No card matches “${query.q}”.`);
      editor.catalogue.learn(card);
      await editor.review.include([card.code]);
      const [ref, pile] = [editor.asHeld(card.code), toSide ? "side" : editor.homeOf(card.code)];
      editor.add(ref, pile);
      this.#selection.choose({ ref });
      toast(`Added ${card.name}: ${editor.copies(ref, pile)} in ${PILE_NAMES[pile]}.`);
    } catch (error) {
      toast(messageOf(error));
    }
  }
}

/**
 * Such as ["Lv 7", "2500/2100", "DARK Spellcaster"].
 * @param {Card} card
 */
function monsterFacts({ level, rank, link_rating, attribute, race, atk, def }) {
  const stars = link_rating ? `Link ${link_rating}` : rank === null ? `Lv ${level ?? "?"}` : `Rank ${rank}`;
  return [stars, link_rating ? String(atk ?? "?") : `${atk ?? "?"}/${def ?? "?"}`, `${attribute} ${race}`];
}
