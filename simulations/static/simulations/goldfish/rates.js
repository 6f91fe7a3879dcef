/** The part of a report that grows while it runs: the rates, and what to read them with. */

import { barChart, percent } from "../../site/chart.js";
import { el } from "../../site/dom.js";

/** @typedef {import("./types.js").Report} Report */

const MOST_COLUMNS = 6;

/** @param {number} number */
export const whole = (number) => Math.round(number).toLocaleString("en");

/** @param {number} share A change of rate, in points, as "+3.2". */
export const points = (share) => `${share < 0 ? "−" : "+"}${Math.abs(share * 100).toFixed(1)}`;

/** @param {string[]} names */
export function listed(names) {
  const copies = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => (copies(name) > 1 ? `${copies(name)} × ${name}` : name)).join(" + ");
}

/** @param {Report} report */
export function headline(report) {
  const { turns, coverage } = report;
  const [low, high] = report.intervals[turns - 1];
  const rate = report.by_turn[turns - 1];
  const stat = (/** @type {string} */ figure, /** @type {string} */ caption) =>
    el("p", { class: "stat" }, el("b", {}, figure), el("span", {}, caption));
  return el(
    "div",
    { class: "stats" },
    stat(`${report.lower_bound && rate < 1 ? "≥ " : ""}${percent(rate)}`, `by turn ${turns} (95%: ${percent(low)} to ${percent(high)})`),
    stat(`${coverage.modelled} of ${coverage.copies}`, "cards modelled"),
    stat(whole(report.games_done), report.games_done === 1 ? "game" : "games"),
    report.findings && stat(whole(report.findings.out_of_budget), "ran out of search budget"),
  );
}

/** @param {Report} report */
export function caveats({ caveats, lower_bound }) {
  return (
    caveats.length > 0 &&
    el(
      "div",
      { class: "notice unknown" },
      lower_bound && el("p", {}, el("b", {}, "These rates are lower bounds.")),
      caveats.map(({ message }) => el("p", {}, message)),
    )
  );
}

/** @param {Report} report */
export function charts(report) {
  const { by_turn, intervals, met_on_turn, games_done, findings } = report;
  const horizontal = report.turns > MOST_COLUMNS;
  const label = (/** @type {number} */ place) => `${report.turns > 4 && !horizontal ? "T" : "Turn "}${place + 1}`;
  const format = (/** @type {number} */ share) => percent(share, report.turns > 4 && !horizontal ? 0 : 1);
  const missed = { label: "Missed", value: 1 - by_turn[report.turns - 1], tone: "missed" };
  return el(
    "div",
    { class: "report-charts" },
    barChart({
      title: /^Win/.test(report.goal_text) ? "Kill turn" : "Turn that met the goal",
      bars: [...met_on_turn.map((met, place) => ({ label: label(place), value: met / games_done })), missed],
      max: 1, format, horizontal,
    }),
    barChart({
      title: "Met by each turn, with 95% interval",
      bars: by_turn.map((value, place) => ({ label: label(place), value, interval: intervals[place] })),
      max: 1, format, horizontal,
    }),
    findings?.damage.some(({ mean }) => mean) &&
      barChart({
        title: "Mean damage dealt by each turn",
        bars: findings.damage.map(({ mean }, place) => ({ label: label(place), value: mean, tone: "damage" })),
        format: whole, horizontal,
      }),
  );
}

/** @param {Report} report */
export function comparison({ comparison: compared, revision }) {
  if (!compared) return null;
  const { added, removed, reworded, coverage } = compared;
  const named = (/** @type {number | null} */ number, /** @type {string} */ otherwise) =>
    number && revision && compared.revision ? `Revision ${number}` : otherwise;
  const columns = [named(compared.revision, "Baseline"), named(revision, "This list"), "Change, in points"];
  const rows = compared.by_turn.map(({ before, after, change, interval, clear }, place) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, place + 1),
      el("td", { class: "num" }, percent(before)),
      el("td", { class: "num" }, percent(after)),
      el(
        "td",
        { class: "num" },
        el("span", { class: `badge ${clear ? (change > 0 ? "legal" : "illegal") : ""}` }, points(change), !clear && ", within luck"),
        el("span", { class: "muted small nowrap" }, ` ${points(interval[0])} to ${points(interval[1])}`),
      ),
    ),
  );
  return el(
    "section",
    { class: "stack tight" },
    el("h3", {}, "Compared on the same ", whole(compared.games), " games"),
    el(
      "p",
      { class: "small" },
      added.length > 0 && [el("b", {}, "In: "), `${listed(added)}. `],
      removed.length > 0 && [el("b", {}, "Out: "), `${listed(removed)}. `],
      reworded.length > 0 && [el("b", {}, "Reworded: "), `${listed(reworded)}. `],
      !added.length && !removed.length && "The two lists hold the same cards. ",
      el("a", { href: compared.url }, "The baseline"),
      ` has ${coverage.modelled} of ${coverage.copies} cards modelled.`,
    ),
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "By turn"), columns.map((name) => el("th", { scope: "col", class: "num" }, name)))),
      el("tbody", {}, rows),
    ),
  );
}
