/** The catalogue's cards, fetched once each. */

import { ApiError, api } from "../site/api.js";

/** @typedef {import("../cards/face.js").Card} Card */

/** @type {Map<number, Card | null>} */
const known = new Map();

/**
 * A failure is passed over: the card is then drawn plainly, and asked for again next time.
 * @param {(number | null)[]} codes
 */
export async function learn(codes) {
  const wanted = [...new Set(codes.flatMap((code) => (code && !known.has(code) ? [code] : [])))];
  if (!wanted.length) return;
  try {
    const { cards } = await api("cards/lookup/", { body: { cards: wanted } });
    wanted.forEach((code, place) => known.set(code, cards[place]));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/** @param {number | null | undefined} code */
export function knownCard(code) {
  return code ? known.get(code) : null;
}
