/** What the panel keeps in the deck's `extras.odds`, and the request that it makes of it. */

import { tally } from "../builder/deck/piles.js";

/**
 * @import { Builder, Ref } from "../builder/types.js"
 *
 * @typedef {{min?: number, max?: number | null}} Need
 * @typedef {Record<string, Need>} Alternative
 * @typedef {{card: Ref, min: number, max: number}} Range
 * @typedef {{probability: number, exact: boolean, margin: number}} Figure
 * @typedef {{ref: Ref, name: string, copies: number}} Held
 *
 * @typedef {object} Settings
 * @property {Alternative[]} any_of
 * @property {"first" | "second"} going
 * @property {number} turn
 * @property {Ref[]} unplayed
 * @property {Range[]} ranges
 */

export const LAST_TURN = 20;

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: unknown) => any[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);

/**
 * Any program may have written the deck, so what has the wrong shape is passed over.
 * @param {Builder} builder
 * @returns {Settings}
 */
export function settingsOf(builder) {
  const { any_of, going, turn, unplayed, ranges } = builder.document().extras.odds ?? {};
  return {
    any_of: listOf(any_of).filter((way) => isObject(way) && Object.keys(way).length && Object.values(way).every(isObject)),
    going: going === "second" ? going : "first",
    turn: Number.isInteger(turn) && turn >= 1 && turn <= LAST_TURN ? turn : 1,
    unplayed: listOf(unplayed),
    ranges: listOf(ranges).filter((range) => Number.isInteger(range?.min) && Number.isInteger(range?.max)),
  };
}

/**
 * @param {Builder} builder
 * @param {string} label
 * @param {Partial<Settings>} changes
 */
export function saveSettings(builder, label, changes) {
  builder.edit(label, { extras: { ...builder.document().extras, odds: { ...settingsOf(builder), ...changes } } });
}

/**
 * The deck's tags, and any that the condition still names after their last card was untagged.
 * @param {Builder} builder
 * @returns {Map<string, Ref[]>}
 */
export function groupsOf(builder) {
  const tags = new Map(Object.entries(builder.document().tags));
  const named = settingsOf(builder).any_of.flatMap((way) => Object.keys(way));
  return new Map([...new Set([...tags.keys(), ...named])].map((name) => [name, tags.get(name) ?? []]));
}

/** @param {Builder} builder */
export function requestOf(builder) {
  const { any_of, going, turn, unplayed } = settingsOf(builder);
  return { ...builder.request(), groups: Object.fromEntries(groupsOf(builder)), any_of, going, turn, unplayed };
}

/**
 * One value for every artwork of a card.
 * @param {Builder} builder
 * @param {Ref} ref
 */
export const identify = (builder, ref) => builder.card(ref)?.code ?? ref;

/**
 * @param {Builder} builder
 * @param {Ref} ref
 */
export const nameOf = (builder, ref) => builder.card(ref)?.name ?? String(ref);

/**
 * The cards of the Main Deck, then those of the Side Deck and Considering that could join it.
 * @param {Builder} builder
 * @returns {Held[]}
 */
export function candidates(builder) {
  const { main, side, considering } = builder.document();
  const copies = tally(main, (ref) => identify(builder, ref));
  const spare = [...side, ...considering].filter((ref) => builder.card(ref)?.extra_deck === false);
  return [...new Set([...copies.keys(), ...spare.map((ref) => identify(builder, ref))])]
    .filter((ref) => !builder.card(ref)?.outside_deck)
    .map((ref) => ({ ref, name: nameOf(builder, ref), copies: copies.get(ref) ?? 0 }));
}
