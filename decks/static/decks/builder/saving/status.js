/** Shows how saving goes, and asks the player what to do when it cannot go on. */

import { ApiError, messageOf } from "../../../site/api.js";
import { el, fill, find, icon } from "../../../site/dom.js";
import { toast } from "../../../site/toast.js";
import { PILES, PILE_NAMES, allRefs, tally } from "../deck/piles.js";

/**
 * @import { DeckDocument } from "../types.js"
 * @import { Editor } from "../deck/editor.js"
 * @import { Autosave, SaveState, Version } from "./autosave.js"
 */

const MOST_DIFFERENCES = 6;
const LEAVING_PATIENCE_MS = 1500;
/** @type {[keyof DeckDocument, string][]} */
const DETAILS = [
  ["name", "another name"],
  ["notes", "other notes"],
  ["format", "another format"],
  ["date", "another date"],
  ["point_cap", "another point cap"],
  ["tags", "other tags"],
];

/**
 * @param {Autosave} autosave
 * @param {Editor} editor
 */
export function mountSaveStatus(autosave, editor) {
  const status = find(document, "#save-state");
  const alert = find(document, "#save-problem");
  /** @type {string | undefined} */
  let shown;

  function draw() {
    const { state, failure } = autosave;
    status.dataset.state = state;
    if (failure) fill(status, icon("alert"), "Not saved");
    else if (state === "saved") fill(status, icon("check"), "Saved");
    else fill(status, state === "saving" && "Saving…");

    // Left alone through each retry, so that it is read out once and its buttons keep the focus.
    if (failure?.message === shown) return;
    shown = failure?.message;
    fill(alert, failure && problem(state, failure, autosave, editor));
  }

  autosave.subscribe(draw);
  draw();
  guardLeaving(autosave);
}

/**
 * @param {SaveState} state
 * @param {ApiError} failure
 * @param {Autosave} autosave
 * @param {Editor} editor
 */
function problem(state, failure, autosave, editor) {
  if (state === "conflict") return conflict(autosave, editor);
  const kept = autosave.isDraftSafe ? "Your changes are kept in this browser" : "Keep this tab open";
  const text = `${failure.message} ${kept}${state === "retrying" ? ", and saving is being retried" : ""}.`;
  return notice(
    el("p", {}, el("b", {}, "Not saved. "), text),
    button("Try again", () => autosave.flush()),
    state === "gone" && button("Save as a new deck", () => autosave.saveAsNew()),
  );
}

/**
 * @param {Autosave} autosave
 * @param {Editor} editor
 */
function conflict(autosave, editor) {
  const detail = el("span");
  /** @param {(theirs: Version) => unknown} act */
  const withTheirs = (act) => () => autosave.fetchStored().then(act, (error) => toast(messageOf(error)));
  withTheirs(async ({ document }) => {
    await editor.catalogue.load(allRefs(document));
    const found = differences(document, editor);
    const more = found.length > MOST_DIFFERENCES ? `; and ${found.length - MOST_DIFFERENCES} more` : "";
    if (found.length) fill(detail, `That version has ${found.slice(0, MOST_DIFFERENCES).join("; ")}${more}.`);
  })();
  return notice(
    el("p", {}, el("b", {}, "This deck was changed in another tab or on another device. "), detail),
    button(
      "Load that version",
      withTheirs((theirs) => autosave.takeTheirs(theirs)),
    ),
    button(
      "Overwrite it with mine",
      withTheirs((theirs) => autosave.keepMine(theirs)),
    ),
    button("Keep both", () => {
      autosave.saveAsNew();
      toast("This version is now a deck of its own.");
    }),
  );
}

/**
 * @param {DeckDocument} theirs
 * @param {Editor} editor
 * @returns {string[]} Such as "2 more Pot of Greed in Main Deck".
 */
function differences(theirs, { document: mine, catalogue }) {
  const cards = PILES.flatMap((pile) => {
    const [there, here] = [theirs, mine].map((document) => tally(document[pile], catalogue.identify));
    return [...new Set([...there.keys(), ...here.keys()])].flatMap((ref) => {
      const gain = (there.get(ref) ?? 0) - (here.get(ref) ?? 0);
      return gain
        ? `${Math.abs(gain)} ${gain > 0 ? "more" : "fewer"} ${catalogue.name(ref)} (${PILE_NAMES[pile]})`
        : [];
    });
  });
  /** @param {unknown} value The server may give an object's keys in another order. */
  const text = (value) => JSON.stringify(value instanceof Object ? Object.entries(value).sort() : value);
  const details = DETAILS.filter(([field]) => text(theirs[field]) !== text(mine[field]));
  return [...details.map(([, words]) => words), ...cards];
}

/**
 * @param {HTMLElement} text
 * @param {...(HTMLElement | false)} buttons
 */
function notice(text, ...buttons) {
  return el("div", { class: "notice error spread" }, text, el("div", { class: "cluster" }, buttons));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
function button(label, onclick) {
  return el("button", { class: "button small", onclick }, label);
}

/** @param {Autosave} autosave */
function guardLeaving(autosave) {
  const resume = () => ["saving", "retrying"].includes(autosave.state) && autosave.flush();
  addEventListener("online", resume);
  addEventListener("beforeunload", (event) => {
    if (autosave.isDirty && !autosave.isDraftSafe) event.preventDefault();
  });

  document.addEventListener("visibilitychange", async () => {
    if (resume() || document.hidden) return;
    try {
      if (await autosave.catchUp()) toast("Loaded the changes made elsewhere.");
    } catch (error) {
      // The next save meets the same trouble, and shows it.
      if (!(error instanceof ApiError)) throw error;
    }
  });

  // The page behind a link may show this deck, so it waits a moment for the save.
  document.addEventListener("click", async (event) => {
    const link =
      event.target instanceof Element && event.target.closest("a[href^='/']:not([target], [download])");
    const staysHere =
      event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || staysHere || autosave.state !== "saving") return;
    event.preventDefault();
    await Promise.race([autosave.flush(), new Promise((done) => setTimeout(done, LEAVING_PATIENCE_MS))]);
    location.assign(link.href);
  });
}
