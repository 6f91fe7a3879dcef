/** The builder's view of the deck in every format, and over time in its own. */

import { api, latestOnly, messageOf } from "../../site/api.js";
import { el, fill } from "../../site/dom.js";

/** @typedef {import("../builder/types.js").Builder} Builder */
/** @typedef {{first: string, last: string | null, standing: string, reasons: string[]}} Period */
/**
 * @typedef {object} FormatReport
 * @property {string} format
 * @property {string} name
 * @property {string} group
 * @property {string} verdict
 * @property {{message: string}[]} violations
 * @property {string[]} unchecked
 */

/** @type {Record<string, {label: string, tone: string}>} */
const STANDINGS = {
  legal: { label: "Legal", tone: "legal" },
  no_list_broken: { label: "Broke no list", tone: "info" },
  unknown: { label: "Unknown", tone: "unknown" },
  illegal: { label: "Illegal", tone: "illegal" },
};
const MOST_REASONS = 6;

const ask = latestOnly((signal, /** @type {object} */ body) =>
  Promise.all([api("validate/formats/", { body, signal }), api("validate/timeline/", { body, signal })]),
);

/**
 * @param {HTMLElement} element
 * @param {Builder} builder
 */
export function mount(element, builder) {
  let asked = "";
  const draw = async () => {
    const request = builder.request();
    if (asked === JSON.stringify(request)) return;
    asked = JSON.stringify(request);
    element.ariaBusy = "true";
    try {
      const [{ results }, { periods }] = await ask(request);
      const own = results.find((/** @type {FormatReport} */ report) => report.format === request.format);
      fill(element, timeline(periods, own?.name ?? request.format), everyFormat(results, builder));
    } catch (error) {
      asked = "";
      fill(element, el("p", { class: "notice error" }, messageOf(error)));
    }
    element.ariaBusy = "false";
  };
  builder.subscribe(draw);
  draw();
}

/** @param {string} standing */
function badge(standing) {
  return el("span", { class: `badge ${STANDINGS[standing].tone}` }, STANDINGS[standing].label);
}

/**
 * @param {FormatReport[]} reports
 * @param {Builder} builder
 */
function everyFormat(reports, builder) {
  const legal = reports.filter((report) => report.verdict === "legal").length;
  const groups = [...new Set(reports.map((report) => report.group))];
  return el(
    "section",
    { class: "stack" },
    el("h3", {}, `Legal in ${legal} of ${reports.length} formats`),
    groups.map((group) => [
      el("h4", { class: "eyebrow" }, group),
      el("div", { class: "format-verdicts" }, reports.filter((r) => r.group === group).map((r) => verdict(r, builder))),
    ]),
  );
}

/**
 * @param {FormatReport} report
 * @param {Builder} builder
 */
function verdict({ format, name, verdict, violations, unchecked }, builder) {
  const reasons = [...violations.map((violation) => violation.message), ...unchecked];
  const more = reasons.length - MOST_REASONS;
  const choose = () => builder.edit(`Switch to ${name}`, { format, point_cap: null });
  return el(
    "details",
    {},
    el("summary", {}, el("span", {}, name), badge(verdict)),
    el(
      "div",
      { class: "stack tight small" },
      reasons.length ? el("ul", {}, reasons.slice(0, MOST_REASONS).map((reason) => el("li", {}, reason))) : el("p", {}, "It breaks no rule."),
      more > 0 && el("p", { class: "muted" }, `And ${more} more.`),
      format !== builder.document().format && el("p", {}, el("button", { type: "button", class: "button small", onclick: choose }, "Build in this format")),
    ),
  );
}

/**
 * @param {Period[]} periods
 * @param {string} formatName
 */
function timeline(periods, formatName) {
  if (!periods.length) return null;
  const rows = periods.toReversed().map(({ first, last, standing, reasons }) =>
    el(
      "li",
      {},
      el("span", { class: "num" }, last ? `${first} to ${last}` : `From ${first}`),
      el("span", {}, badge(standing)),
      el("span", { class: "muted" }, reasons.length > 0 && [last ? "At its end: " : "", reasons.slice(0, 2).join(" ")]),
    ),
  );
  return el(
    "section",
    { class: "stack tight" },
    el("h3", {}, `Over time in ${formatName}`),
    el("div", { class: "period-bar", "aria-hidden": true }, periods.map(span)),
    el("ol", { class: "periods small" }, rows),
  );
}

/** @param {Period} period */
function span({ first, last, standing }) {
  const part = el("span", { class: STANDINGS[standing].tone, title: `${first} to ${last ?? "now"}` });
  part.style.flexGrow = String(Math.max((last ? Date.parse(last) : Date.now()) - Date.parse(first), 1));
  return part;
}
