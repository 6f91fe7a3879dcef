/** The Cards page. Its address holds the query, so a search can be shared and returned to. */

import { el, fill, find } from "../site/dom.js";
import { cardDetail, cardFace } from "./face.js";
import { writeTerm } from "./query.js";
import { searchBox } from "./search_box.js";

/** @typedef {import("./face.js").Card} Card */

const results = find(document, "#results");
const empty = find(document, "#no-results");
const inText = find(empty, "button");
const more = find(document, "#more");
const views = find(document, "#views");
const address = new URL(location.href);

/** @type {Card[]} */
let shown = [];

const box = searchBox({
  query: address.searchParams.get("q") ?? "",
  placeholder: matchMedia("(width > 50rem)").matches
    ? 'A name in any language, a passcode, or a query such as race:dragon atk>=3000 text:"negate"'
    : undefined,
  onResults({ query, cards, append, count, hasMore }) {
    shown = append ? [...shown, ...cards] : cards;
    if (append) results.append(...cards.map(draw));
    else fill(results, cards.map(draw));
    empty.hidden = count > 0;
    inText.hidden = /[:<>=()"]/.test(query);
    more.hidden = !hasMore;
    remember("q", query);
  },
});
find(document, "#search").replaceWith(box.element);
if (matchMedia("(pointer: fine)").matches) box.input.focus();

box.input.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || event.isComposing || !(await box.settled())) return;
  if (shown.length === 1) location.assign(shown[0].url);
  else results.querySelector("a")?.focus();
});
inText.addEventListener("click", () => box.setQuery(writeTerm("text", ":", box.input.value.trim())));
more.addEventListener("click", box.more);
views.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (button) setView(button.value);
});
setView(address.searchParams.get("view") ?? "");

/** @param {string} view "text", or anything else for the grid. */
function setView(view) {
  const chosen = view === "text" ? view : "";
  for (const button of views.querySelectorAll("button")) button.ariaPressed = String(button.value === chosen);
  results.className = chosen ? "search-texts" : "card-grid search-grid";
  fill(results, shown.map(draw));
  remember("view", chosen);
}

/** @param {Card} card */
function draw(card) {
  if (results.className === "search-texts") return el("li", { class: "panel" }, cardDetail(card), badges(card));
  return el("li", {}, el("a", { href: card.url, title: card.name }, cardFace(card)), badges(card));
}

/** @param {Card} card */
function badges({ status, game, official }) {
  const tone = status?.copies === 0 ? "illegal" : "unknown";
  return el(
    "span",
    { class: "search-badges" },
    game === "rush" && el("span", { class: "badge" }, "Rush Duel"),
    !official && el("span", { class: "badge" }, "Unofficial"),
    status && status.code !== "unlimited" && el("span", { class: `badge ${tone}` }, status.label),
    status?.points ? el("span", { class: "badge info" }, `${status.points} pt`) : null,
  );
}

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(null, "", address);
}
