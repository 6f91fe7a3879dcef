/** Side plans, one for each matchup. They are saved with the deck and checked by the server. */

import { api, latestOnly, messageOf } from "../../site/api.js";
import { el, fill, icon } from "../../site/dom.js";

/** @typedef {import("../builder/types.js").Builder} Builder */
/** @typedef {import("../builder/types.js").Ref} Ref */
/** @typedef {{name: string, out: Ref[], in: Ref[]}} Plan */

const MOST_PLANS = 20;

/**
 * @param {HTMLElement} element
 * @param {Builder} builder
 */
export function mount(element, builder) {
  let chosen = 0;
  /** @returns {Plan[]} */
  const plans = () => [builder.document().extras.side_plans ?? []].flat().filter(isPlan);
  /** @type {(label: string, next: Plan[]) => void} */
  const store = (label, next) => builder.edit(label, { extras: { ...builder.document().extras, side_plans: next } });
  /** @type {(changes: Partial<Plan>) => void} */
  const change = (changes) => store("Change a side plan", plans().with(chosen, { ...plans()[chosen], ...changes }));
  const add = () => {
    chosen = plans().length;
    store("Add a side plan", [...plans(), { name: `Matchup ${chosen + 1}`, out: [], in: [] }]);
  };
  const remove = () => store("Delete a side plan", plans().toSpliced(chosen, 1));
  const choose = (/** @type {number} */ index) => {
    chosen = index;
    draw();
  };

  const status = el("div", { role: "status" });
  const body = el("div", { class: "stack" });
  const ask = latestOnly((signal, /** @type {Plan} */ plan) =>
    api("validate/siding/", { body: { ...builder.request(), side_out: plan.out, side_in: plan.in }, signal }),
  );

  /** @param {Plan} plan */
  async function check(plan) {
    try {
      const { verdict, problems } = await ask(plan);
      const fine = plan.in.length ? `${plan.out.length} out and ${plan.in.length} in: the plan follows the siding rules.` : "No swaps yet.";
      const tone = plan.in.length || problems.length ? verdict : "";
      fill(status, el("div", { class: `notice ${tone}` }, (problems.length ? problems : [fine]).map((/** @type {string} */ text) => el("p", {}, text))));
    } catch (error) {
      fill(status, el("p", { class: "notice error" }, messageOf(error)));
    }
  }

  function draw() {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
    const all = plans();
    chosen = Math.max(Math.min(chosen, all.length - 1), 0);
    const plan = all[chosen];
    const adder = all.length < MOST_PLANS && button("add", add, { class: "button small" }, icon("plus"), "Add a matchup");
    if (!plan) {
      ask.cancel();
      const about = "Note what goes in and out against each deck. Every plan is checked against the siding rules.";
      fill(body, el("div", { class: "empty" }, el("h3", {}, "No side plans yet"), el("p", {}, about), adder));
      fill(status);
      return;
    }
    const { main, extra, side } = builder.document();
    const name = el("input", { id: "matchup", "data-key": "name", value: plan.name, maxlength: 60, onchange: (event) => change({ name: event.target.value.trim() || plan.name }) });
    fill(
      body,
      el("div", { class: "cluster" }, all.map((each, index) => button(`plan ${index}`, () => choose(index), { class: `button small ${index === chosen ? "primary" : ""}`, "aria-pressed": index === chosen }, each.name)), adder),
      el("div", { class: "cluster side-plan-name" }, el("div", { class: "field" }, el("label", { for: "matchup" }, "Matchup"), name), button("delete", remove, { class: "button quiet" }, "Delete this plan")),
      el("div", { class: "side-plan" }, swaps("out", [...main, ...extra], plan, builder, change), swaps("in", side, plan, builder, change)),
    );
    for (const control of body.querySelectorAll("button, input")) {
      if (control instanceof HTMLElement && focused && control.dataset.key === focused) control.focus();
    }
    check(plan);
  }

  fill(element, status, body);
  builder.subscribe(draw);
  draw();
}

/**
 * A counter for each card that can move one way, and for any that has since left the deck.
 * @param {"out" | "in"} way
 * @param {Ref[]} pile
 * @param {Plan} plan
 * @param {Builder} builder
 * @param {(changes: Partial<Plan>) => void} change
 */
function swaps(way, pile, plan, builder, change) {
  const usual = (/** @type {Ref} */ ref) => builder.card(ref)?.code ?? ref;
  const [held, moved] = [pile.map(usual), plan[way].map(usual)];
  const rows = [...new Set([...held, ...moved])].map((ref) => {
    const name = builder.card(ref)?.name ?? String(ref);
    const [copies, count] = [held, moved].map((refs) => refs.filter((each) => each === ref).length);
    /** @type {(step: number, label: string, sign: string) => HTMLElement} */
    const stepper = (step, label, sign) => {
      const blocked = step < 0 ? count === 0 : count >= copies;
      const next = step < 0 ? moved.toSpliced(moved.indexOf(ref), 1) : [...moved, ref];
      const attributes = { class: "button small icon-only", "aria-label": `Side ${way} ${label} ${name}`, "aria-disabled": blocked };
      return button(`${way} ${ref} ${step}`, () => blocked || change({ [way]: next }), attributes, sign);
    };
    return el("li", { class: count ? "moved" : null }, el("span", {}, name), stepper(-1, "one fewer", "−"), el("span", { class: "num" }, `${count}/${copies}`), stepper(1, "one more", "+"));
  });
  return el(
    "section",
    { class: "stack tight" },
    el("h3", {}, `Side ${way}: ${moved.length}`),
    rows.length ? el("ul", {}, rows) : el("p", { class: "muted" }, `The ${way === "in" ? "Side" : "Main"} Deck is empty.`),
  );
}

/**
 * @param {string} key Finds the button again after a redraw, to keep the focus on it.
 * @param {() => unknown} onclick
 * @param {import("../../site/dom.js").Attributes} attributes
 * @param {...(Node | string)} children
 */
function button(key, onclick, attributes, ...children) {
  return el("button", { type: "button", "data-key": key, onclick, ...attributes }, children);
}

/**
 * Another tool may have stored anything under this key.
 * @param {any} plan
 */
function isPlan(plan) {
  return typeof plan?.name === "string" && Array.isArray(plan.out) && Array.isArray(plan.in);
}
