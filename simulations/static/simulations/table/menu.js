/** A card's actions: a menu beside it, or on a phone a sheet that shows its text too. */

import { el, fill, icon } from "../../site/dom.js";
import { aboutCopy } from "./copies.js";
import { manualSteps } from "./manual.js";

const MARGIN = 8;
const menu = el("div", { class: "card-menu", popover: "auto", role: "dialog" });

/** It leaves the page, since the next player to sit here may not know its card. */
export function closeMenu() {
  if (menu.matches(":popover-open")) menu.hidePopover();
  menu.remove();
}

/**
 * @param {import("./game.js").Game} game
 * @param {number} id
 * @param {HTMLElement} anchor
 */
export function openMenu(game, id, anchor) {
  const copy = game.copies.get(id)?.copy;
  if (!copy) return;
  const isSet = (/** @type {import("./types.js").Offer} */ { action }) => Number(action.do === "set");
  const offers = game.offersFor(copy).sort((a, b) => isSet(a) - isSet(b));
  /** @param {import("./manual.js").Step} step */
  const take = ({ action }) => {
    closeMenu();
    anchor.closest("dialog")?.close();
    void game.act(action);
  };
  if (offers.length === 1 && offers[0].action.do === "choose") return take(offers[0]);

  /** @param {import("./manual.js").Step} step */
  const item = (step) => el("button", { type: "button", onclick: () => take(step) }, step.label);
  const unmodelled = game.readingOf(copy)?.modelled === false;
  const fixed = game.isFixed(id);
  const byHand = game.allowsManual && !fixed && el("details", { open: !offers.length, ontoggle: () => place(anchor) }, el("summary", {}, "Move by hand"), el("div", { class: "by-hand" }, manualSteps(game, id).map(item)));
  closeMenu();
  menu.ariaLabel = copy.name ?? "A face-down card";
  menu.classList.toggle("text-only", !game.view.live || (fixed && !offers.length && !unmodelled));
  fill(
    menu,
    el("header", {}, el("b", {}, menu.ariaLabel), el("button", { class: "button quiet icon-only small", type: "button", "aria-label": "Close", onclick: closeMenu }, icon("close"))),
    el("div", { class: "offers" }, offers.map(item)),
    game.view.live && unmodelled && el("p", { class: "small" }, `The engine does not model all of this card. Play the rest by hand${fixed ? ", with the cards that it affects" : ""}.`),
    game.view.live && !unmodelled && !offers.length && copy.category !== "Terrain" && el("p", { class: "muted small" }, "The rules allow nothing with it now."),
    byHand,
    el("div", { class: "about stack" }, aboutCopy(game, copy)),
  );
  // Outside an open dialog it would be inert.
  (anchor.closest("dialog") ?? document.body).append(menu);
  menu.showPopover();
  place(anchor);
  /** @type {HTMLElement | null} */ (menu.querySelector(".offers button, summary"))?.focus({ preventScroll: true });
}

/** @param {HTMLElement} anchor Above it where there is room, else beside it, and always in sight. */
function place(anchor) {
  const card = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const above = card.top - height - MARGIN >= MARGIN;
  const beside = card.right + MARGIN + width < innerWidth ? card.right + MARGIN : card.left - MARGIN - width;
  const within = (/** @type {number} */ at, /** @type {number} */ room) => Math.max(MARGIN, Math.min(at, room - MARGIN));
  menu.style.setProperty("--left", `${within(above ? card.left + (card.width - width) / 2 : beside, innerWidth - width)}px`);
  menu.style.setProperty("--top", `${within(above ? card.top - height - MARGIN : card.top, innerHeight - height)}px`);
}
