/** The ratio optimiser: its ranges, its progress on the worker, and the lists that it finds. */

import { api, latestOnly, messageOf } from "../../site/api.js";
import { percent } from "../../site/chart.js";
import { el, find } from "../../site/dom.js";
import { counted, redraw, whenChanged } from "../builder/panes/drawing.js";
import { cardLabel, checkbox, menu, points, precision, through } from "./controls.js";
import { candidates, nameOf, requestOf, saveSettings, settingsOf } from "./settings.js";

/**
 * @import { Builder, Ref } from "../builder/types.js"
 * @import { Figure, Held, Range } from "./settings.js"
 *
 * @typedef {{card: Ref, before: number, after: number}} Change
 * @typedef {Figure & {main: Ref[], size: number, changes: Change[], verdict: string, points: number | null}} List
 * @typedef {{current: Figure, lists: List[], tried: number, proven: boolean, obstacles: string[]}} Result
 * @typedef {{id?: string, status: string, progress?: number, result?: Result, error?: string}} Search
 */

const USUAL_COPIES = 3;
const POLL_MS = 400;

/** @param {Search} search */
const isUnfinished = ({ status }) => status === "queued" || status === "running";
/** @type {(a: Ref[], b: Ref[]) => boolean} */
const sameCards = (a, b) => JSON.stringify(a.toSorted()) === JSON.stringify(b.toSorted());

export class Ratios {
  #root;
  #builder;
  #sizes;
  /** @type {Search | undefined} */
  #search;
  /** @type {ReturnType<typeof requestOf> | undefined} What the search was asked about. */
  #asked;

  /**
   * @param {HTMLElement} root
   * @param {Builder} builder
   */
  constructor(root, builder) {
    this.#root = root;
    this.#builder = builder;
    this.#sizes = ["min", "max"].map((name) => find(root, `[name=${name}]`, HTMLInputElement));
    find(root, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
  }

  update() {
    const cards = candidates(this.#builder);
    // The sizes follow the deck until the player types their own.
    for (const input of this.#sizes) input.defaultValue = String(cards.reduce((size, { copies }) => size + copies, 0));
    this.#drawRanges([cards, this.#ranges()]);
    this.#show(this.#search);
  }

  /** Of the cards that the deck still has. */
  #ranges() {
    const refs = candidates(this.#builder).map(({ ref }) => ref);
    return settingsOf(this.#builder).ranges.filter(({ card }) => refs.includes(card));
  }

  #drawRanges = whenChanged((/** @type {[Held[], Range[]]} */ [cards, ranges]) =>
    redraw(find(this.#root, "#odds-ranges"), cards.map((held) => this.#rangeRow(held, ranges.find(({ card }) => card === held.ref)))),
  );

  /**
   * @param {Held} held
   * @param {Range | undefined} range
   */
  #rangeRow(held, range) {
    const { ref: card, name } = held;
    const most = Math.max(USUAL_COPIES, held.copies);
    /** @param {...Range} replacement */
    const save = (...replacement) => {
      const ranges = [...this.#ranges().filter((other) => other.card !== card), ...replacement];
      saveSettings(this.#builder, `Change the range of ${name}`, { ranges });
    };
    /** @type {(label: string, copies: number, choose: (copies: number) => void) => HTMLElement} */
    const end = (label, copies, choose) => menu({ "aria-label": `${label} copies of ${name}`, "data-key": label + card }, through(0, most), copies, choose);
    return el(
      "div",
      { class: "odds-range" },
      checkbox({ checked: Boolean(range), "data-key": card }, (on) => (on ? save({ card, min: 0, max: most }) : save()), cardLabel(held)),
      range && [
        end("Fewest", range.min, (min) => save({ card, min, max: Math.max(min, range.max) })),
        "to",
        end("Most", range.max, (max) => save({ card, min: Math.min(max, range.min), max })),
      ],
    );
  }

  async #start() {
    this.#cancel();
    const ranges = this.#ranges();
    if (!ranges.length) return this.#show({ status: "failed", error: "Tick the cards that may change first." });
    const [min, max] = this.#sizes.map((input) => input.valueAsNumber);
    this.#asked = requestOf(this.#builder);
    this.#show({ status: "queued" });
    try {
      let search = await this.#call("odds/ratios/", { ...this.#asked, ranges, sizes: { min, max } });
      for (this.#show(search); isUnfinished(search); this.#show(search)) search = await this.#call(`odds/ratios/${search.id}/`);
    } catch (error) {
      this.#show({ status: "failed", error: messageOf(error) });
    }
  }

  /** A read waits first, which paces the polling. */
  #call = latestOnly(async (signal, /** @type {string} */ path, /** @type {unknown} */ body = undefined) => {
    if (!body) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    return /** @type {Search} */ (await api(path, { body, signal }));
  });

  #cancel() {
    this.#call.cancel();
    const search = this.#search;
    // If this is lost, the search only runs to its end unread.
    if (search?.id && isUnfinished(search)) api(`odds/ratios/${search.id}/`, { method: "DELETE" }).catch(messageOf);
    this.#show(undefined);
  }

  /** @param {Search | undefined} search */
  #show(search) {
    this.#search = search;
    const { main } = this.#builder.document();
    const result = search?.result;
    this.#drawSearch([search?.status, search?.error, result, result && this.#isStale(result), main]);
    const bar = this.#root.querySelector("progress");
    if (bar && search?.progress) bar.value = search.progress;
  }

  #drawSearch = whenChanged(() => redraw(find(this.#root, "#odds-lists"), this.#searchView()));

  #searchView() {
    const search = this.#search;
    if (search && isUnfinished(search)) {
      const label = search.status === "queued" ? "Waiting for the worker" : "Searching";
      const cancel = el("button", { class: "button small", "data-key": "cancel", onclick: () => this.#cancel() }, "Cancel");
      return el("div", { class: "odds-progress small" }, label, el("progress", { "aria-label": label }), cancel);
    }
    if (!search?.result) return search?.error && el("p", { class: "notice error" }, search.error);
    const { lists, obstacles, tried, proven, current } = search.result;
    if (this.#isStale(search.result)) return el("p", { class: "notice unknown" }, "The deck or the condition has changed since that search. Run it again.");
    if (!lists.length) {
      const reasons = el("ul", {}, obstacles.map((message) => el("li", {}, message)));
      return el("div", { class: "notice error" }, el("p", {}, "No legal list was found within these ranges. The nearest still breaks the rules:"), reasons);
    }
    // What ranks below the deck itself is of no use.
    const unchanged = lists.findIndex(({ changes }) => !changes.length);
    const shown = unchanged < 0 ? lists : lists.slice(0, unchanged);
    const many = `${tried.toLocaleString("en")} ${tried === 1 ? "list" : "lists"}`;
    const summary = [
      proven ? `Tried all ${many}.` : `Tried ${many}. Some were sampled or never reached, so a better one may exist.`,
      `Yours opens ${percent(current.probability)} going ${this.#asked?.going}${shown.length ? "." : ", and none was better."}`,
    ];
    return [el("p", { class: shown.length ? "small" : "notice legal" }, summary.join(" ")), ...shown.map((list, index) => this.#listRow(list, index, current))];
  }

  /**
   * Applying a list replaces the Main Deck, so it must not undo an edit made since.
   * @param {Result} result
   */
  #isStale({ lists }) {
    const [then, now] = [this.#asked, requestOf(this.#builder)];
    if (!then) return true;
    const known = [then.deck, ...lists].some(({ main }) => sameCards(main, now.deck.main));
    return !known || JSON.stringify({ ...now, deck: { ...now.deck, main: then.deck.main } }) !== JSON.stringify(then);
  }

  /**
   * @param {List} list
   * @param {number} index
   * @param {Figure} current
   */
  #listRow(list, index, current) {
    const isApplied = sameCards(list.main, this.#builder.document().main);
    const gain = `${points(list.probability - current.probability)}, ${precision(list)}`;
    const changes = list.changes.map(({ card, before, after }) =>
      el("span", { class: `badge ${after > before ? "legal" : "illegal"}` }, `${nameOf(this.#builder, card)} ${before} → ${after}`),
    );
    const facts = [counted(list.size, "card"), list.points !== null && counted(list.points, "point"), list.verdict === "unknown" && "legality unknown"];
    const apply = () => this.#builder.edit("Apply the best ratios", { main: list.main });
    return el(
      "div",
      { class: "odds-list", role: "group", "aria-label": `List ${index + 1}` },
      el("div", { class: "stat" }, el("b", {}, percent(list.probability)), el("span", {}, gain)),
      el("div", { class: "cluster" }, changes, el("span", { class: "muted small" }, facts.filter(Boolean).join(", "))),
      el("button", { class: "button small", "data-key": `apply-${index}`, disabled: isApplied, onclick: apply }, isApplied ? "In use" : "Apply"),
    );
  }
}
