/** What the engine understood of a card. card_reading.html draws the same on the server. */

import { el } from "../site/dom.js";

/**
 * @typedef {"compiled" | "override" | "inert" | "unsupported"} EffectStatus
 * @typedef {{text: string, status: EffectStatus, meaning: string}} EffectReading
 *
 * @typedef {object} CardReading
 * @property {number | null} code
 * @property {string} name
 * @property {number | null} copies
 * @property {boolean} modelled
 * @property {string | null} override
 * @property {EffectReading[]} effects
 *
 * @typedef {{copies: number, modelled: number, cards: CardReading[]}} Coverage
 */

const STATUSES = {
  compiled: ["Understood", "legal"],
  override: ["Paraphrased", "info"],
  inert: ["Idle when unopposed", ""],
  unsupported: ["Not modelled", "unknown"],
};

/**
 * @param {CardReading} card
 * @param {{quoted?: boolean}} [options] Whether to quote the text of an effect that was understood.
 */
export function effectList(card, { quoted = true } = {}) {
  if (!card.effects.length) return el("p", { class: "muted small" }, "It has no effect to read.");
  const items = card.effects.map(({ text, status, meaning }) => {
    const [label, tone] = STATUSES[status];
    const shown = text && (quoted || status === "unsupported" || status === "inert");
    return el("li", {}, shown && el("blockquote", {}, text), el("p", {}, el("span", { class: `badge ${tone}` }, label), " ", meaning));
  });
  return el("ul", { class: "effect-readings" }, items);
}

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
      card.override && el("span", { class: "badge info" }, "Own words"),
      el("span", { class: `badge ${card.modelled ? "legal" : "unknown"}` }, card.modelled ? "Modelled" : "Not modelled"),
    );
    return el("details", { "data-card": card.name }, summary, el("div", { class: "stack tight" }, effectList(card), controls?.(card)));
  });
  return el("div", { class: "card-readings" }, rows);
}
