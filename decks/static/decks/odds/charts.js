/** The charts of a breakdown. */

import { barChart, percent } from "../../site/chart.js";
import { el } from "../../site/dom.js";
import { points } from "./controls.js";

/**
 * @import { Bar } from "../../site/chart.js"
 * @import { Ref } from "../builder/types.js"
 * @import { Figure } from "./settings.js"
 *
 * @typedef {{change: number, exact: boolean, margin: number}} Change
 * @typedef {{card: Ref, copies: number, more: Change, fewer: Change | null}} CopyEffect
 *
 * @typedef {object} Breakdown
 * @property {number} cards_seen
 * @property {{name: string, shares: number[]}[]} groups
 * @property {Figure[]} by_turn
 * @property {Figure[]} by_alternative
 * @property {CopyEffect[]} by_card
 * @property {string[]} omitted
 */

const MOST_COLUMNS = 5;

/**
 * @param {Breakdown} breakdown
 * @param {(ref: Ref) => string} nameOf
 */
export function charts({ cards_seen, groups, by_turn, by_card, omitted }, nameOf) {
  const sampled = [...by_turn, ...by_card.map(({ more }) => more)].some(({ exact }) => !exact);
  return [
    by_turn.length > 0 && byTurn(by_turn),
    part("Cards of each tag", `Among your first ${cards_seen} cards, before any draw Spell.`, "odds-charts", groups.map(distribution)),
    by_card.length > 0 &&
      part("One copy more or fewer", "The change in percentage points, as the deck grows or shrinks by that card. Copy limits are not applied.", "odds-copies", [
        byCard("One more", by_card, "more", nameOf),
        byCard("One fewer", by_card, "fewer", nameOf),
      ]),
    sampled && el("p", { class: "muted small" }, "A bar with a whisker was sampled. The whisker is its 95% interval."),
    omitted.length > 0 && el("p", { class: "notice unknown" }, "Some charts are left out, because they would take too long for this condition."),
  ];
}

/**
 * @param {string} title
 * @param {string} note
 * @param {string} layout
 * @param {HTMLElement[]} drawn
 */
function part(title, note, layout, drawn) {
  const heading = el("div", {}, el("h3", {}, title), el("p", { class: "muted small" }, note));
  return el("div", { class: "stack tight" }, heading, el("div", { class: layout }, drawn));
}

/**
 * @param {string} label
 * @param {number} value
 * @param {{exact: boolean, margin: number}} precision
 * @returns {Bar}
 */
const bar = (label, value, { exact, margin }) => ({ label, value, interval: exact ? undefined : [value - margin, value + margin] });

/** @param {Figure[]} figures */
function byTurn(figures) {
  const bars = figures.map((figure, index) => bar(`Turn ${index + 1}`, figure.probability, figure));
  return barChart({ title: "A working hand by your turn, if you keep every card until then", bars, format: percent, max: 1, height: 120 });
}

/** @param {{name: string, shares: number[]}} group */
function distribution({ name, shares }) {
  const last = Math.min(shares.length, MOST_COLUMNS) - 1;
  const tail = shares.slice(last).reduce((sum, share) => sum + share);
  const bars = [...shares.slice(0, last), tail].map((value, held) => ({
    label: held === last && shares.length > MOST_COLUMNS ? `${held}+` : String(held),
    value,
  }));
  return barChart({ title: `${name}: ${percent(1 - shares[0])} for one or more`, bars, format: percent, height: 110 });
}

/**
 * @param {string} title
 * @param {CopyEffect[]} effects
 * @param {"more" | "fewer"} edit
 * @param {(ref: Ref) => string} nameOf
 */
function byCard(title, effects, edit, nameOf) {
  const bars = effects
    .toSorted((a, b) => b.more.change - a.more.change)
    .flatMap(({ card, copies, [edit]: effect }) =>
      effect ? { ...bar(`${copies}× ${nameOf(card)}`, effect.change, effect), tone: effect.change < 0 ? "illegal" : "legal" } : [],
    );
  return barChart({ title, bars, format: points, horizontal: true });
}
