/** The fields for the deck's name, notes, format, date and point cap, and Undo and Redo. */

import { find } from "../../../site/dom.js";

/** @import { Editor } from "../deck/editor.js" */

/** @param {Editor} editor */
export function mountFields(editor) {
  const { store, review } = editor;
  const name = find(document, "#deck-name", HTMLInputElement);
  const notes = find(document, "#deck-notes", HTMLTextAreaElement);
  const format = find(document, "#deck-format", HTMLSelectElement);
  const date = find(document, "#deck-date", HTMLInputElement);
  const today = find(document, "#deck-today");
  const cap = find(document, "#deck-cap", HTMLInputElement);
  const undo = find(document, "#undo");
  const redo = find(document, "#redo");
  const typing = true;

  name.addEventListener("input", () => store.edit("Rename", { name: name.value }, { typing }));
  name.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && name.blur());
  notes.addEventListener("input", () => store.edit("Edit the notes", { notes: notes.value }, { typing }));
  // A cap left over from another format would put points on one that has none.
  format.addEventListener("change", () =>
    store.edit("Change the format", { format: format.value, point_cap: null }),
  );
  date.addEventListener("input", () => {
    if (date.validity.valid) store.edit("Change the date", { date: date.value || null }, { typing });
  });
  cap.addEventListener("input", () => {
    if (cap.validity.valid)
      store.edit("Change the point cap", { point_cap: cap.value ? cap.valueAsNumber : null }, { typing });
  });
  today.addEventListener("click", () => store.edit("Check as of today", { date: null }));
  undo.addEventListener("click", () => editor.undo());
  redo.addEventListener("click", () => editor.redo());
  for (const field of [date, cap]) field.addEventListener("blur", draw);

  function draw() {
    const deck = store.document;
    const { answer } = review;
    show(name, deck.name);
    show(notes, deck.notes);
    if (![...format.options].some(({ value }) => value === deck.format)) format.add(new Option(deck.format));
    show(format, deck.format);
    document.title = `${deck.name.trim() || name.placeholder} · Deckwright`;

    // Half a date or number is not in the deck yet, and must not be typed over.
    if (document.activeElement !== date)
      show(date, (answer?.rules.fixed_date ? null : deck.date) ?? answer?.date ?? "");
    if (document.activeElement !== cap) show(cap, String(deck.point_cap ?? answer?.point_cap ?? ""));
    date.disabled = answer?.rules.fixed_date ?? false;
    date.title = date.disabled
      ? "This format is always played as on this day"
      : "The day whose list, card pool and rules apply";
    today.hidden = deck.date === null || date.disabled;
    find(document, "#deck-cap-field").hidden = (deck.point_cap ?? answer?.point_cap ?? null) === null;

    showStep(undo, "Undo", store.past.at(-1)?.label);
    showStep(redo, "Redo", store.future.at(-1)?.label);
  }

  editor.watch(draw);
}

/**
 * Setting a field to what it already holds would move its caret.
 * @param {{value: string}} field
 * @param {string} value
 */
function show(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * @param {HTMLElement} button
 * @param {string} verb
 * @param {string | undefined} label
 */
function showStep(button, verb, label) {
  button.ariaDisabled = String(!label);
  button.title = label ? `${verb}: ${label}` : verb;
}
