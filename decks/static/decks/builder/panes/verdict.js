/** The verdict, each violation with its mend, and what could not be checked. */

import { el, fill, find } from "../../../site/dom.js";
import { toast } from "../../../site/toast.js";
import { addressOf } from "../addresses.js";
import { SECTIONS, shortName } from "../deck/piles.js";
import { counted, redraw, whenChanged } from "./drawing.js";

/**
 * @import { Editor } from "../deck/editor.js"
 * @import { Answer, Violation } from "../deck/review.js"
 * @typedef {Omit<Answer, "standings">} Report
 */

const LONG_MESSAGE = 280;
const HEADLINES = { legal: "Legal", illegal: "Illegal", unknown: "Unknown" };

/** @param {Editor} editor */
export function mountVerdict({ store, review }) {
  const root = find(document, "#verdict", HTMLDetailsElement);
  const headline = find(root, "#verdict-headline");
  const figures = find(root, "#verdict-figures");
  const body = find(root, "#verdict-body");
  root.open = matchMedia("(width >= 52rem)").matches;

  /** @param {NonNullable<Violation["mend"]>} mend */
  function apply({ label, deck }) {
    // A mend holds a whole deck, so an outdated one would undo the edits made since.
    if (review.isPending) return;
    store.edit(label, deck);
    toast(label.length > LONG_MESSAGE ? "Mended. Undo reverses it." : `Done: ${label}`);
  }

  const drawReport = whenChanged((/** @type {Report | string | undefined} */ report) => {
    if (typeof report === "object" && SECTIONS.every((section) => !report.sections[section].size)) {
      fill(
        headline,
        el(
          "span",
          { class: "muted" },
          `Add a card, and the deck is checked against ${report.rules.format_name} as you build.`,
        ),
      );
      fill(figures);
      redraw(body, basis(report));
    } else if (typeof report === "object") {
      fill(
        headline,
        el("span", { class: `verdict ${report.verdict}` }, HEADLINES[report.verdict]),
        el("span", {}, summary(report)),
      );
      fill(figures, sizes(report));
      redraw(body, findings(report, apply), basis(report));
    } else if (report) {
      fill(headline, el("span", { class: "verdict unknown" }, "Not checked"));
      fill(figures);
      redraw(
        body,
        el(
          "p",
          { class: "spread" },
          report,
          el("button", { class: "button small", onclick: () => review.check() }, "Check again"),
        ),
      );
    }
  });

  review.subscribe(() => {
    root.ariaBusy = String(review.isPending);
    drawReport(review.answer ?? review.failure?.message);
  });
}

/** @param {Report} report */
function summary({ violations, warnings, unchecked, rules }) {
  const counts = [
    violations.length && counted(violations.length, "problem"),
    warnings.length && counted(warnings.length, "warning"),
    unchecked.length && `${unchecked.length} not checked`,
  ];
  const found = counts.filter(Boolean).join(" · ");
  const format = `in ${rules.format_name}`;
  return found ? [el("span", { class: "when-roomy" }, `${format} · `), found] : format;
}

/** @param {Report} report */
function sizes({ sections, points, point_cap, violations }) {
  /** @type {(code: string, text: string) => HTMLElement} */
  const figure = (code, text) =>
    el("span", { class: violations.some((found) => found.code === code) ? "badge illegal" : "badge" }, text);
  return [
    point_cap !== null && figure("points", `${points} / ${point_cap} points`),
    ...SECTIONS.map((section) =>
      figure(`${section}_size`, `${shortName(section)} ${sections[section].size}`),
    ),
  ];
}

/**
 * @param {Report} report
 * @param {(mend: NonNullable<Violation["mend"]>) => void} apply
 */
function findings({ violations, warnings, unchecked }, apply) {
  /** @type {(tone: string, kind: string, text: string, action?: HTMLElement | null) => HTMLElement} */
  const item = (tone, kind, text, action) =>
    el("li", { class: tone }, el("p", {}, kind && el("b", {}, `${kind}: `), folded(text)), action);
  const items = [
    ...violations.map(({ code, message, mend }, index) => {
      const button =
        mend &&
        el(
          "button",
          { class: "button small mend", title: mend.label, "data-key": index, onclick: () => apply(mend) },
          el("span", {}, mend.label),
        );
      return item(code === "unknown_card" ? "unknown" : "illegal", "", message, button);
    }),
    ...unchecked.map((text) => item("unknown", "Not checked", text)),
    ...warnings.map((text) => item("info", "Warning", text)),
  ];
  return items.length > 0 && el("ul", { class: "findings" }, items);
}

/**
 * A message that lists half the deck would push the other findings out of sight.
 * @param {string} text
 */
function folded(text) {
  if (text.length <= LONG_MESSAGE) return text;
  const start = text.slice(0, LONG_MESSAGE / 2).replace(/\S*$/, "");
  const message = el("span", { tabindex: -1 });
  const unfold = () => fill(message, text).focus();
  return fill(message, `${start}… `, el("button", { class: "link-button", onclick: unfold }, "Show all"));
}

/** @param {Report} report */
function basis({ date, banlist }) {
  const day = new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const list = banlist?.id ? el("a", { href: addressOf("list", banlist.id) }, banlist.name) : banlist?.name;
  return el("p", { class: "muted small" }, `Checked as on ${day}`, list && [", under the ", list], ".");
}
