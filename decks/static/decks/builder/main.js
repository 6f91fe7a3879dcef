/** Puts the builder together. docs/builder.md says how its parts fit. */

import { find, pageData } from "../../site/dom.js";
import { addressOf } from "./addresses.js";
import { Catalogue } from "./deck/catalogue.js";
import { Editor } from "./deck/editor.js";
import { Review } from "./deck/review.js";
import { Store } from "./deck/store.js";
import { mountExport } from "./dialogs/export.js";
import { Importer } from "./dialogs/import.js";
import { mountShare } from "./dialogs/share.js";
import { enableDragging } from "./dragging.js";
import { enableKeyboard } from "./keyboard.js";
import { DeckPane } from "./panes/deck.js";
import { mountDeckTools } from "./panes/deck_tools.js";
import { mountDetail } from "./panes/detail.js";
import { mountFields } from "./panes/fields.js";
import { SearchPane } from "./panes/search.js";
import { Selection } from "./panes/selection.js";
import { mountStats } from "./panes/stats.js";
import { Tabs } from "./panes/tabs.js";
import { mountVerdict } from "./panes/verdict.js";
import { Autosave } from "./saving/autosave.js";
import { mountSaveStatus } from "./saving/status.js";

const opening = pageData("builder-opening");
const store = new Store(opening.document);
// First, so that everything else starts from any unsaved work that it recovers.
const autosave = new Autosave(store, opening.id, opening.revision);
const editor = new Editor(store, new Catalogue(store), new Review(store));

const selection = new Selection();
const tabs = new Tabs(editor, autosave);
const deck = new DeckPane(editor, selection);
const search = new SearchPane(editor, selection);
const importer = new Importer(editor);

mountFields(editor);
mountDeckTools(editor, deck, tabs);
mountDetail(editor, selection);
mountVerdict(editor);
mountStats(editor, tabs);
mountSaveStatus(autosave, editor);
mountExport(store);
mountShare(autosave);
enableDragging(editor, deck, search);
enableKeyboard({ editor, deck, goToSearch, search, tabs, autosave });

onClick("[data-import]", () => importer.open());
onClick("#edit-as-text", () => importer.editAsText());
onClick("#start-search", goToSearch);
onClick("#show-shortcuts", () => find(document, "#shortcuts-dialog", HTMLDialogElement).showModal());
autosave.subscribe(followId);
followId();
tabs.open(location.hash.slice(1) || "deck");

function goToSearch() {
  tabs.open("deck");
  tabs.open("search");
  search.focus();
}

/** A deck has an address of its own from its first save. */
function followId() {
  for (const page of /** @type {const} */ (["history", "playtest"])) {
    const link = find(document, `#deck-${page}`, HTMLAnchorElement);
    link.href = addressOf(page, autosave.id);
    link.hidden = !autosave.revision;
  }
  const path = addressOf("edit", autosave.id);
  if (autosave.revision && path !== location.pathname) history.replaceState(null, "", path + location.hash);
}

/**
 * @param {string} selector
 * @param {() => unknown} act
 */
function onClick(selector, act) {
  for (const button of document.querySelectorAll(selector)) button.addEventListener("click", act);
}
