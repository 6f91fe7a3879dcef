/** The controls that build a condition: alternatives, each a few needs. */

import { el, icon } from "../../site/dom.js";
import { iconButton, redraw, whenChanged } from "../builder/panes/drawing.js";
import { chance, menu, through } from "./controls.js";
import { groupsOf, identify, saveSettings, settingsOf } from "./settings.js";

/**
 * @import { Builder } from "../builder/types.js"
 * @import { Alternative, Figure, Need } from "./settings.js"
 * @typedef {[string, number][]} Tags Each tag, and its copies in the Main Deck.
 */

const MOST_ALTERNATIVES = 20;
/** @type {Need[]} */
const NEEDS = [
  ...through(1, 5).map((min) => ({ min })),
  { max: 0 },
  ...through(1, 4).map((max) => ({ max })),
  ...through(1, 4).map((count) => ({ min: count, max: count })),
  ...through(1, 3).flatMap((min) => through(min + 1, 4).map((max) => ({ min, max }))),
];

/** @param {Need} need */
function needLabel({ min = 0, max }) {
  if (max === undefined || max === null) return `at least ${min}`;
  if (min === max) return max ? `exactly ${max}` : "no";
  return min ? `${min} to ${max}` : `at most ${max}`;
}

export class ConditionEditor {
  #root;
  #builder;
  #draw = whenChanged((/** @type {{any_of: Alternative[], tags: Tags}} */ { any_of, tags }) =>
    redraw(this.#root, any_of.map((way, index) => this.#alternative(way, index, tags)), this.#addButton(any_of, tags)),
  );

  /**
   * @param {HTMLElement} root
   * @param {Builder} builder
   */
  constructor(root, builder) {
    this.#root = root;
    this.#builder = builder;
  }

  update() {
    const builder = this.#builder;
    const main = builder.document().main.map((ref) => identify(builder, ref));
    /** @type {Tags} */
    const tags = [...groupsOf(builder)].map(([name, refs]) => {
      const members = new Set(refs.map((ref) => identify(builder, ref)));
      return [name, main.filter((card) => members.has(card)).length];
    });
    this.#draw({ any_of: settingsOf(builder).any_of, tags });
  }

  /** @param {Figure[]} figures Of each alternative on its own. */
  showChances(figures) {
    const { going } = settingsOf(this.#builder);
    this.#root.querySelectorAll(".alone").forEach((note, index) => {
      note.textContent = figures.length > 1 ? `Alone, going ${going}: ${chance(figures[index])}` : "";
    });
  }

  /**
   * @param {Alternative} way
   * @param {number} index
   * @param {Tags} tags
   */
  #alternative(way, index, tags) {
    const needs = Object.entries(way);
    const unused = tags.filter(([name]) => !Object.hasOwn(way, name));
    const copies = new Map(tags);
    /** @type {(place: number, ...replacement: [string, Need][]) => void} */
    const change = (place, ...replacement) => this.#save(index, needs.toSpliced(place, 1, ...replacement));
    const rows = needs.map(([name, need], place) => {
      const key = `${index}-${place}`;
      const names = tags.map(([tag]) => tag).filter((tag) => tag === name || !Object.hasOwn(way, tag));
      return el(
        "div",
        { class: "odds-need" },
        place ? el("span", {}, "and") : el("span", { class: "or" }, index ? "or" : ""),
        menu({ "aria-label": "How many", "data-key": `count-${key}` }, NEEDS, need, (next) => change(place, [name, next]), needLabel),
        menu({ "aria-label": "Of the tag", "data-key": `tag-${key}` }, names, name, (next) => change(place, [next, need]), (tag) => `${tag} (${copies.get(tag)})`),
        iconButton("close", `Remove ${needLabel(need)} ${name}`, { class: "button small quiet icon-only", onclick: () => change(place) }),
      );
    });
    const add = () => change(needs.length, [unused[0][0], { min: 1 }]);
    const more = unused.length > 0 && el("button", { class: "link-button", "data-key": `and-${index}`, onclick: add }, "And also…");
    const footer = el("div", { class: "spread" }, more, el("span", { class: "alone muted num" }));
    return el("div", { class: "odds-way", role: "group", "aria-label": `Alternative ${index + 1}` }, rows, footer);
  }

  /**
   * @param {Alternative[]} any_of
   * @param {Tags} tags
   */
  #addButton(any_of, tags) {
    if (!tags.length) return el("p", { class: "muted" }, "Tag a few cards first, such as your starters.");
    const [fresh] = tags.find(([name]) => !any_of.some((way) => Object.hasOwn(way, name))) ?? tags[0];
    const attributes = {
      class: any_of.length ? "button small" : "button primary",
      "data-key": "or",
      disabled: any_of.length >= MOST_ALTERNATIVES,
      onclick: () => this.#save(any_of.length, [[fresh, { min: 1 }]]),
    };
    return el("button", attributes, icon("plus"), any_of.length ? "Add an alternative" : "Add a condition");
  }

  /**
   * @param {number} index
   * @param {[string, Need][]} needs With none, the alternative goes.
   */
  #save(index, needs) {
    const replacement = needs.length ? [Object.fromEntries(needs)] : [];
    const any_of = settingsOf(this.#builder).any_of.toSpliced(index, 1, ...replacement);
    saveSettings(this.#builder, "Change the odds condition", { any_of });
  }
}
