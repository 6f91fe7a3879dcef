/** What the engine understood of a deck's cards. */

import { effectList } from "../cards/readings.js";
import { el } from "../site/dom.js";

/**
 * @typedef {object} CardReading
 * @property {number | null} code
 * @property {string} name
 * @property {number | null} copies
 * @property {boolean} modelled
 * @property {string | null} override
 * @property {"unique" | "laid" | null} [ground] What kind of Terrain it is.
 * @property {import("../cards/readings.js").EffectReading[]} effects
 *
 * @typedef {{copies: number, modelled: number, cards: CardReading[]}} Coverage
 */

/**
 * Every card of a deck, those that are not modelled first.
 * @param {CardReading[]} cards
 * @param {(card: CardReading) => Node | null} [controls] Drawn under each card's effects.
 */
export function readingList(cards, controls) {
  const rows = cards.toSorted((a, b) => Number(a.modelled) - Number(b.modelled)).map((card) => {
    const summary = el(
      "summary",
      {},
      el("span", { class: "num muted" }, `${card.copies}×`),
      el("span", {}, card.name),
      card.ground && el("span", { class: "badge" }, card.ground === "laid" ? "Terrain" : "Unique Terrain"),
      card.override && el("span", { class: "badge info" }, "Own words"),
      el("span", { class: `badge ${card.modelled ? "legal" : "unknown"}` }, card.modelled ? "Modelled" : "Not modelled"),
    );
    return el("details", { "data-card": card.name }, summary, el("div", { class: "stack tight" }, effectList(card), controls?.(card)));
  });
  return el("div", { class: "card-readings" }, rows);
}
