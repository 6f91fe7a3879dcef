/** The Terrain beneath a Monster Zone. terrain.css draws it. */

import { el } from "../../site/dom.js";

/** @typedef {import("./types.js").Terrain} Terrain */

/** @param {Terrain} terrain Such as "+300 for WATER, Sea Serpent". */
export function terrainInWords({ bonus, favours, admits, ruined }) {
  const gift = ruined ? "Ruined: no bonus" : favours.length ? `+${bonus} for ${favours.join(", ")}` : "No bonus";
  return admits.length ? `${gift}. Only ${admits.join(", ")} can stand here` : gift;
}

/**
 * Its name stays in sight under a monster, and opens its card.
 * @param {import("./game.js").Game} game
 * @param {Terrain} terrain
 */
export function terrainStrip(game, terrain) {
  const playable = game.offersFor(terrain).length > 0;
  const unmodelled = game.readingOf(terrain)?.modelled === false;
  const gives = terrain.favours.length > 0 && !terrain.ruined;
  return el(
    "button",
    { class: `terrain${playable ? " playable" : ""}`, type: "button", "data-copy": terrain.id, title: terrainInWords(terrain) },
    el("span", { class: "terrain-name" }, terrain.name),
    " ",
    gives && el("b", {}, `+${terrain.bonus}`),
    terrain.ruined && el("b", {}, "+0", el("span", { class: "visually-hidden" }, ", ruined")),
    unmodelled && el("span", { class: "mark unmodelled", role: "img", "aria-label": "not modelled" }, "!"),
  );
}
