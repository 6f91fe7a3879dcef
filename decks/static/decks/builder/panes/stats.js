/** A sample hand, and charts of what the Main Deck holds. */

import { cardFace } from "../../../cards/face.js";
import { barChart } from "../../../site/chart.js";
import { el, fill, find } from "../../../site/dom.js";
import { starsOf, tally } from "../deck/piles.js";
import { counted, tagDot, whenChanged } from "./drawing.js";

/**
 * @import { Ref } from "../types.js"
 * @import { Editor } from "../deck/editor.js"
 * @import { Tabs } from "./tabs.js"
 */

/**
 * @param {Editor} editor
 * @param {Tabs} tabs
 */
export function mountStats(editor, tabs) {
  const root = find(document, "#panel-stats");
  const { catalogue, review } = editor;
  /** @type {Ref[]} */
  let shuffled = [];
  let draws = 0;

  const mainDeck = () => editor.document.main.filter((ref) => !catalogue.card(ref)?.outside_deck);

  function deal() {
    shuffled = shuffle(mainDeck());
    draws = 0;
  }
  const dealAfterEdit = whenChanged(deal);

  const drawHand = whenChanged((/** @type {{ref: Ref, tags: string[]}[]} */ hand) => {
    const names = editor.tagNames();
    const cards = hand.map(({ ref, tags }) => {
      const labels = tags.map((tag) => el("span", { class: "nowrap" }, tagDot(tag, names), ` ${tag}`));
      return el(
        "li",
        {},
        cardFace(catalogue.card(ref), { code: ref }),
        el("p", { class: "cluster small muted" }, labels),
      );
    });
    fill(find(root, "#sample-hand"), cards);
  });

  function draw() {
    if (tabs.current !== "stats") return;
    const refs = mainDeck();
    find(root, ".empty").hidden = refs.length > 0;
    find(root, "#stats").hidden = refs.length === 0;
    if (!refs.every(catalogue.isLoaded)) return;

    dealAfterEdit(refs.toSorted());
    const opening = review.answer?.rules.opening_hand;
    const hand = opening ? shuffled.slice(0, opening + draws) : [];
    drawHand(hand.map((ref) => ({ ref, tags: editor.tagsOf(ref) })));
    const left = refs.length - hand.length;
    find(root, "#hand-size").textContent = opening
      ? `${counted(hand.length, "card")}, ${left} left in the Deck`
      : "Waiting for the format’s hand size";
    find(root, "#draw-card").ariaDisabled = String(!opening || !left);
    fill(find(root, "#charts"), charts(refs, editor));
  }

  find(root, "#new-hand").addEventListener("click", () => {
    deal();
    draw();
  });
  find(root, "#draw-card").addEventListener("click", () => {
    draws += 1;
    draw();
  });
  tabs.subscribe(draw);
  editor.watch(draw);
}

/**
 * @param {Ref[]} refs
 * @param {Editor} editor
 */
function charts(refs, editor) {
  const known = (/** @type {Ref[]} */ pile) => pile.flatMap((ref) => editor.catalogue.card(ref) ?? []);
  const cards = known(refs);
  const monsters = cards.filter((card) => card.category === "Monster");
  const levels = monsters.flatMap((card) => starsOf(card) ?? []);
  const lowest = Math.min(1, ...levels);
  const byLevel = Array.from(
    { length: levels.length && Math.max(8, ...levels) - lowest + 1 },
    (_, index) => ({
      label: String(lowest + index),
      value: levels.filter((level) => level === lowest + index).length,
    }),
  );
  const categories = refs.map((ref) => editor.catalogue.card(ref)?.category ?? "Unknown");
  const all = [
    {
      title: "Card types",
      bars: bars(categories).map((bar) => ({ ...bar, tone: `is-${bar.label.toLowerCase()}` })),
    },
    {
      title: "Levels",
      bars: byLevel,
      horizontal: false,
      height: 120,
      format: (/** @type {number} */ count) => String(count || ""),
    },
    { title: "Attributes", bars: bars(monsters.map((card) => card.attribute)) },
    { title: "Monster Types", bars: bars(monsters.map((card) => card.race)) },
    {
      title: "Spells and Traps",
      bars: bars(cards.filter((card) => card.category !== "Monster").map((card) => card.type_line)),
    },
    { title: "Tags", bars: bars(refs.flatMap((ref) => editor.tagsOf(ref))) },
  ];
  return all.filter((chart) => chart.bars.length).map((chart) => barChart({ horizontal: true, ...chart }));
}

/** @param {string[]} labels */
function bars(labels) {
  const counts = [...tally(labels.filter(Boolean), (label) => label)];
  return counts.map(([label, value]) => ({ label: String(label), value })).sort((a, b) => b.value - a.value);
}

/** @param {Ref[]} refs */
function shuffle(refs) {
  const keyed = refs.map((ref) => ({ ref, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ ref }) => ref);
}
