/** The steps that a player may take by hand with one card, for an effect that is not modelled. */

import { knownCard } from "../known.js";

/** @typedef {import("./types.js").Action} Action */
/** @typedef {{label: string, action: Action}} Step */

/**
 * Only those that make sense where it lies. The server has the last word on each.
 * @param {import("./game.js").Game} game
 * @param {number} card The copy's id.
 * @returns {Step[]}
 */
export function manualSteps(game, card) {
  const found = game.copies.get(card);
  if (!found || game.isFixed(card)) return [];
  const { copy, place } = found;
  const { viewer } = game.view.board;
  const onField = place === "monster" || place === "spell";
  const is = (/** @type {string} */ kind) => Boolean(copy.kinds?.includes(kind));
  const isMonster = copy.category === "Monster" || place === "monster";
  const belongsInExtra = Boolean(knownCard(copy)?.extra_deck);
  const home = is("Field") ? "field" : is("Pendulum") && game.view.rules.pendulum_zones !== "none" ? "pendulum" : "spell";
  const hosts = [...game.copies.values()].filter((other) => other.place === "monster" && other.copy.face_up && other.copy.id !== card);

  /** @type {(label: string, to: string, more?: Partial<Action>) => Step} */
  const move = (label, to, more) => ({ label, action: { card, ...more, do: "manual_move", to } });
  /** @type {(label: string, position: string) => Step} */
  const turn = (label, position) => ({ label, action: { do: "manual_position", card, position } });
  /** @type {(label: string, counter: string, change: number) => Step} */
  const count = (label, counter, change) => ({ label, action: { do: "manual_counters", card, counter, change } });

  const summon = isMonster && place !== "monster";
  const steps = [
    place !== "hand" && !belongsInExtra && move("Add to the hand", "hand"),
    summon && move("Summon in Attack Position", "monster", { player: viewer }),
    summon && !is("Link") && move("Summon in Defense Position", "monster", { player: viewer, position: "defense" }),
    summon && !is("Link") && move("Summon face-down", "monster", { player: viewer, position: "set" }),
    place !== "spell" && move(home === "pendulum" ? "Place in a Pendulum Zone" : isMonster ? "Place in a Spell & Trap Zone" : "Place face-up", home),
    place !== "spell" && !isMonster && move("Place face-down", home, { position: "set" }),
    place === "monster" && copy.position !== "attack" && turn("Turn to Attack Position", "attack"),
    place === "monster" && copy.position !== "defense" && !is("Link") && turn("Turn to Defense Position", "defense"),
    place === "spell" && !copy.face_up && turn("Turn face-up", "attack"),
    onField && copy.face_up && !is("Link") && turn("Turn face-down", "set"),
    place === "monster" && move("Switch control", "monster", { player: 1 - (copy.controller ?? viewer) }),
    place !== "graveyard" && move("Send to the GY", "graveyard"),
    place !== "banished" && move("Banish", "banished"),
    place !== "banished" && move("Banish face-down", "banished", { position: "set" }),
    place !== "extra" && (belongsInExtra || is("Pendulum")) && move("Return to the Extra Deck", "extra"),
    !belongsInExtra && move("To the top of the Deck", "deck", { placing: "top" }),
    !belongsInExtra && move("To the bottom of the Deck", "deck", { placing: "bottom" }),
    !belongsInExtra && place !== "deck" && move("Shuffle into the Deck", "deck"),
    onField && copy.face_up && count("Add a counter", Object.keys(copy.counters ?? {})[0] ?? "Spell", 1),
    ...Object.keys(copy.counters ?? {}).map((name) => count(`Remove a ${name} Counter`, name, -1)),
    ...(copy.maximum_mode ? [] : (copy.materials ?? [])).map(({ id, name }) => move(`Detach ${name}`, "graveyard", { card: id })),
    ...hosts.filter((host) => host.copy.kinds?.includes("Xyz")).map((host) => move(`Attach to ${host.copy.name}`, "material", { host: host.copy.id })),
    ...(isMonster || is("Equip") ? hosts : []).map((host) => move(`Equip to ${host.copy.name}`, "spell", { host: host.copy.id, player: viewer })),
  ];
  return steps.flatMap((step) => step || []);
}
