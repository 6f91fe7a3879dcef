/** A simulation's own page. */

import { el, fill, find } from "../../site/dom.js";
import { readingList } from "../readings.js";
import { compareForm } from "./compare.js";
import { terms, watcher } from "./watch.js";

const root = find(document, "#report");
const readings = find(document, "#readings");

watcher(root, (report) => {
  find(document, "#terms").textContent = terms(report);
  if (!readings.hasChildNodes()) fill(readings, readingList(report.coverage.cards));
  if (report.status === "done" && "ownDeck" in root.dataset) {
    root.append(el("hr"), compareForm(report, ({ url }) => location.assign(url)));
  }
})(root.dataset.id ?? "");
