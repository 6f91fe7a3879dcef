/** Form controls that each write straight into one property of a plain object. */

import { el, fill } from "../site/dom.js";

/** @typedef {Record<string, any>} Data */
/** @typedef {Record<string, string>} Options From value to label. */

let ids = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
function field(label, control, help) {
  control.id = `control-${++ids}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  const note = help && el("div", { class: "help", id: `${control.id}-help` }, help);
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, note);
}

/**
 * An empty number or date is null.
 * @param {Data} data
 * @param {string} key
 * @param {string} label
 * @param {{type?: string, help?: string, required?: boolean, placeholder?: string}} [options]
 */
export function input(data, key, label, { type = "text", help, ...attributes } = {}) {
  const control = el("input", { type, value: data[key], min: type === "number" && "0", ...attributes });
  control.addEventListener("input", () => {
    const value = type === "number" ? control.valueAsNumber : control.value;
    data[key] = control.value === "" && type !== "text" ? null : value;
  });
  return field(label, control, help);
}

/**
 * @param {Data} data
 * @param {string} key
 * @param {string} label
 * @param {{help?: string, rows?: number}} [options]
 */
export function prose(data, key, label, { help, rows = 4 } = {}) {
  return field(label, el("textarea", { rows, oninput: (event) => (data[key] = event.target.value) }, data[key]), help);
}

/**
 * @param {Data} data
 * @param {string} key
 * @param {string} label
 * @param {Options} options
 * @param {string} [help]
 */
export function menu(data, key, label, options, help) {
  const control = el(
    "select",
    { onchange: (event) => (data[key] = event.target.value) },
    Object.entries(options).map(([value, text]) => el("option", { value, selected: value === data[key] }, text)),
  );
  return field(label, control, help);
}

/**
 * @param {Data} data
 * @param {string} key
 * @param {string} label
 */
export function toggle(data, key, label) {
  return checkbox(label, Boolean(data[key]), (checked) => (data[key] = checked));
}

/**
 * @param {Data} data
 * @param {string} key Holds the values that are ticked.
 * @param {string} legend
 * @param {Options} options
 */
export function several(data, key, legend, options) {
  const ticked = new Set(data[key]);
  const boxes = Object.entries(options).map(([value, label]) =>
    checkbox(label, ticked.has(value), (checked) => {
      ticked[checked ? "add" : "delete"](value);
      data[key] = Object.keys(options).filter((option) => ticked.has(option));
    }),
  );
  return el("fieldset", { class: "field" }, el("legend", {}, legend), el("div", { class: "cluster" }, boxes));
}

/**
 * A list, typed one item to a line.
 * @param {Data} data
 * @param {string} key
 * @param {string} label
 * @param {{help?: string, read?: (line: string) => any, write?: (item: any) => string}} [options]
 */
export function lines(data, key, label, { help, read = String, write = String } = {}) {
  const items = data[key] ?? [];
  const control = el("textarea", { rows: Math.min(Math.max(items.length, 2), 8) }, items.map(write).join("\n"));
  control.addEventListener("input", () => {
    data[key] = control.value.split("\n").map((line) => line.trim()).filter(Boolean).map(read);
  });
  return field(label, control, help);
}

/**
 * A list whose entries can be added and removed.
 * @param {Data[]} items Changed in place.
 * @param {string} noun
 * @param {() => Data} blank
 * @param {(item: Data) => HTMLElement[]} draw
 */
export function entries(items, noun, blank, draw) {
  const list = el("div", { class: "stack tight entries" });
  /** @param {Data} item */
  const entry = (item) => {
    const remove = () => {
      items.splice(items.indexOf(item), 1);
      box.remove();
      adder.focus();
    };
    const box = el(
      "div",
      { class: "entry stack", role: "group", "aria-label": noun },
      draw(item),
      el("button", { type: "button", class: "button quiet small", "aria-label": `Remove this ${noun}`, onclick: remove }, "Remove"),
    );
    return box;
  };
  const add = () => {
    const item = blank();
    items.push(item);
    const box = list.insertBefore(entry(item), adder);
    /** @type {HTMLElement | null} */ (box.querySelector("select, textarea, input"))?.focus();
  };
  const adder = el("button", { type: "button", class: "button small", onclick: add }, `Add a ${noun}`);
  return fill(list, items.map(entry), adder);
}

/** @param {...HTMLElement} fields */
export function row(...fields) {
  return el("div", { class: "fields" }, fields);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
function checkbox(label, checked, change) {
  const box = el("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) });
  return el("label", { class: "check" }, box, label);
}
