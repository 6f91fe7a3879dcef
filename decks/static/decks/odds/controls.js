/** Small pieces that the panel's parts share. */

import { percent } from "../../site/chart.js";
import { el } from "../../site/dom.js";

/**
 * @import { Attributes, Children } from "../../site/dom.js"
 * @import { Figure, Held } from "./settings.js"
 */

/** @type {(first: number, last: number) => number[]} */
export const through = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/**
 * @template Value
 * @param {Attributes} attributes
 * @param {Value[]} values
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 * @param {(value: Value) => string} [label] Also tells the values apart.
 */
export function menu(attributes, values, chosen, choose, label = String) {
  const all = values.some((value) => label(value) === label(chosen)) ? values : [...values, chosen];
  const options = all.map((value) => el("option", { selected: label(value) === label(chosen) }, label(value)));
  return el("select", { ...attributes, onchange: (event) => choose(all[event.target.selectedIndex]) }, options);
}

/**
 * @param {Attributes} attributes
 * @param {(checked: boolean) => void} toggle
 * @param {...Children} label
 */
export function checkbox(attributes, toggle, ...label) {
  const box = el("input", { type: "checkbox", ...attributes, onchange: (event) => toggle(event.target.checked) });
  return el("label", { class: "check" }, box, ...label);
}

/** @param {Held} held */
export function cardLabel({ name, copies }) {
  return [el("span", { class: "name", title: name }, name), el("span", { class: "muted num nowrap" }, ` ×${copies}`)];
}

/** @param {Figure} figure */
export function precision({ exact, margin }) {
  return exact ? "exact" : `± ${(margin * 100).toFixed(margin < 0.01 ? 2 : 1)}`;
}

/** @param {Figure} figure */
export function chance({ probability, exact, margin }) {
  return exact ? percent(probability) : `${percent(probability)} ± ${Math.max(0.1, margin * 100).toFixed(1)}`;
}

/**
 * A change of probability, in percentage points.
 * @param {number} change
 */
export function points(change) {
  const size = Math.abs(change * 100).toFixed(1);
  return Number(size) ? `${change < 0 ? "−" : "+"}${size}` : size;
}
