/** Filter controls. They hold nothing themselves: each shows a term of the query, and writes it. */

import { api, messageOf } from "../site/api.js";
import { el, fill } from "../site/dom.js";
import { termsOf, withTerm, writeTerm } from "./query.js";

/** @typedef {import("./query.js").Term} Term */
/** @typedef {{keys: string[], options: Record<string, string>}} Field */
/** @typedef {(owns: (term: Term) => boolean, term: string) => void} Write */

const CATEGORIES = { monster: "Monster", spell: "Spell", trap: "Trap", skill: "Skill" };
const STATUSES = {
  legal: "Playable",
  forbidden: "Forbidden",
  limited: "Limited",
  "semi-limited": "Semi-Limited",
  unlimited: "Unlimited",
};
const ORDERS = {
  name: "Name",
  atk: "ATK",
  def: "DEF",
  level: "Level",
  points: "Points",
  released: "Newest",
  "released-asc": "Oldest",
  prints: "Most printed",
};
const RANGES = { level: "Level", rank: "Rank", link: "Link", scale: "Scale", atk: "ATK", def: "DEF", points: "Points" };

/**
 * @param {() => string} read The query.
 * @param {(query: string) => void} write
 * @param {string} usualFormat What the Format control says when the query names none.
 */
export function filterControls(read, write, usualFormat) {
  const element = el("div", { class: "search-filters", role: "group", "aria-label": "Filters", hidden: true });
  /** @type {Control[]} */
  let controls = [];

  function show() {
    const terms = termsOf(read());
    for (const control of controls) control.show(terms);
  }

  /** @param {boolean} open */
  async function toggle(open) {
    element.hidden = !open;
    if (!open || controls.length) return;
    try {
      const { by_name: fields } = await api("cards/filters/");
      controls = build(fields, usualFormat, (owns, term) => write(withTerm(read(), owns, term)));
      fill(element, controls.map((control) => control.element));
      show();
    } catch (error) {
      fill(element, el("p", { class: "notice error" }, messageOf(error)));
    }
  }

  return { element, show, toggle };
}

/** @typedef {{element: HTMLElement, show(terms: Term[]): void}} Control */

/**
 * @param {Record<string, Field>} fields
 * @param {string} usualFormat
 * @param {Write} write
 * @returns {Control[]}
 */
function build(fields, usualFormat, write) {
  const kinds = Object.fromEntries(Object.entries(fields.type.options).filter(([kind]) => !(kind in CATEGORIES)));
  return [
    menu("Card", { ...fields.type, options: CATEGORIES }, write),
    menu("Kind", { ...fields.type, options: kinds }, write),
    menu("Attribute", fields.attribute, write),
    menu("Type", fields.race, write),
    typed("Archetype", fields.archetype, write),
    typed("Card text", fields.text, write),
    menu("Format", { ...fields.f, options: { any: "Every card", ...fields.f.options } }, write, usualFormat),
    menu("Status", { ...fields.is, options: STATUSES }, write),
    ...Object.entries(RANGES).map(([key, label]) => range(label, fields[key], write)),
    menu("Order", { ...fields.order, options: ORDERS }, write, "Best match"),
  ];
}

/**
 * @param {string} label
 * @param {Field} field
 * @param {Write} write
 * @returns {Control}
 */
function menu(label, { keys, options }, write, none = "Any") {
  /** @param {Term} term */
  const owns = ({ key, value }) => keys.includes(key) && Object.hasOwn(options, value);
  /** @type {HTMLSelectElement} */
  const select = el(
    "select",
    { onchange: () => write(owns, writeTerm(keys[0], ":", select.value)) },
    Object.entries(options).map(([value, text]) => el("option", { value }, text)),
  );
  select.prepend(el("option", { value: "" }, none));
  return {
    element: el("label", { class: "field" }, el("span", {}, label), select),
    show: (terms) => (select.value = terms.find(owns)?.value ?? ""),
  };
}

/**
 * @param {string} label
 * @param {Field} field
 * @param {Write} write
 * @returns {Control}
 */
function typed(label, { keys, options }, write) {
  const id = `search-${keys[0]}-options`;
  /** @param {Term} term */
  const owns = ({ key }) => keys.includes(key);
  /** @type {HTMLInputElement} */
  const input = el("input", {
    list: id,
    autocomplete: "off",
    oninput: () => write(owns, writeTerm(keys[0], ":", input.value.trim())),
  });
  const list = el("datalist", { id }, Object.values(options).map((value) => el("option", { value })));
  return {
    element: el("label", { class: "field" }, el("span", {}, label), input, list),
    show: (terms) => showIn(input, terms.find(owns)?.value),
  };
}

/**
 * @param {string} label
 * @param {Field} field
 * @param {Write} write
 * @returns {Control}
 */
function range(label, { keys }, write) {
  /** @param {Term} term */
  const owns = ({ key, operator, value }) => keys.includes(key) && /^(:|[<>]=)$/.test(operator) && /^\d+(-\d+)?$/.test(value);
  const [from, to] = ["from", "to"].map((end) =>
    el("input", { inputmode: "numeric", maxlength: 5, placeholder: end, "aria-label": `${label} ${end}`, oninput }),
  );

  function oninput() {
    const [least, most] = [from, to].map((input) => input.value.replace(/\D/g, ""));
    if (least && most) write(owns, writeTerm(keys[0], ":", least === most ? least : `${least}-${most}`));
    else write(owns, writeTerm(keys[0], least ? ">=" : "<=", least || most));
  }

  return {
    element: el("div", { class: "field" }, el("span", {}, label), el("span", { class: "search-range" }, from, to)),
    show(terms) {
      const owned = terms.filter(owns);
      showIn(from, owned.find(({ operator }) => operator !== "<=")?.value.split("-").at(0));
      showIn(to, owned.find(({ operator }) => operator !== ">=")?.value.split("-").at(-1));
    },
  };
}

/**
 * @param {HTMLInputElement} input Left alone while it is being typed in.
 * @param {string} [value]
 */
function showIn(input, value = "") {
  if (document.activeElement !== input) input.value = value;
}
