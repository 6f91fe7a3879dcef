/** A checklist that gives one tag to many cards. */

import { el, fill, find } from "../../site/dom.js";
import { redraw, whenChanged } from "../builder/panes/drawing.js";
import { cardLabel, checkbox } from "./controls.js";
import { candidates, groupsOf, identify } from "./settings.js";

/**
 * @import { Builder, Ref } from "../builder/types.js"
 * @import { Held } from "./settings.js"
 */

const SUGGESTED = ["starter", "extender", "hand trap", "brick"];

/**
 * @param {HTMLDetailsElement} root
 * @param {Builder} builder
 * @returns {() => void} Brings it up to date.
 */
export function tagging(root, builder) {
  const select = find(root, "select", HTMLSelectElement);
  const input = find(root, "input", HTMLInputElement);
  let tag = [...groupsOf(builder).keys(), ...SUGGESTED][0];
  root.open = !groupsOf(builder).size;

  const names = () => [...new Set([...groupsOf(builder).keys(), ...SUGGESTED, tag])];
  const members = () => (groupsOf(builder).get(tag) ?? []).map((ref) => identify(builder, ref));

  /** @type {(held: Held, isTagged: boolean) => void} */
  const setTag = ({ ref, name }, isTagged) => {
    const tags = new Map(Object.entries(builder.document().tags));
    const refs = [...members().filter((other) => other !== ref), ...(isTagged ? [ref] : [])];
    if (refs.length) tags.set(tag, refs);
    else tags.delete(tag);
    builder.edit(`${isTagged ? "Tag" : "Untag"} ${name}`, { tags: Object.fromEntries(tags) });
  };

  const drawNames = whenChanged((/** @type {[string, string[]]} */ [chosen, all]) =>
    fill(select, all.map((name) => el("option", { value: name, selected: name === chosen }, name))),
  );
  const drawCards = whenChanged((/** @type {[Held[], Ref[]]} */ [cards, tagged]) => {
    /** @param {Held} held */
    const row = (held) => checkbox({ checked: tagged.includes(held.ref), "data-key": held.ref }, (on) => setTag(held, on), cardLabel(held));
    redraw(find(root, "#odds-tagged"), cards.length ? cards.map(row) : el("p", { class: "muted" }, "The Main Deck is empty."));
  });
  const update = () => {
    drawNames([tag, names()]);
    drawCards([candidates(builder), members()]);
  };

  select.addEventListener("change", () => {
    tag = select.value;
    update();
  });
  find(root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = input.value.trim().replace(/\s+/g, " ");
    tag = names().find((name) => name.toLowerCase() === typed.toLowerCase()) ?? (typed || tag);
    input.value = "";
    update();
  });
  return update;
}
