/** The page that deals a game. */

import { api, messageOf } from "../../site/api.js";
import { el, fill, find } from "../../site/dom.js";

const PASTED = "paste";
const form = find(document, "#deal", HTMLFormElement);
const refusal = find(form, "[role=alert]");
const button = find(form, "[type=submit]", HTMLButtonElement);
const select = (/** @type {string} */ name) => find(form, `select[name=${name}]`, HTMLSelectElement);
const list = (/** @type {string} */ name) => find(form, `textarea[name=${name}-list]`, HTMLTextAreaElement);

function showLists() {
  for (const name of ["deck", "second"]) {
    list(name).required = select(name).value === PASTED;
    find(form, `[data-pasted=${name}]`).hidden = !list(name).required;
  }
}

/** A saved deck brings its own format. */
function takeFormat() {
  const slug = select("deck").selectedOptions[0]?.dataset.format;
  if (!slug) return;
  const format = select("format");
  if (![...format.options].some(({ value }) => value === slug)) format.append(new Option("The deck's own format", slug));
  format.value = slug;
}

/** @param {string} name */
function deckOf(name) {
  const { value } = select(name);
  return value === PASTED ? { deck: list(name).value } : value ? { deck_id: value } : undefined;
}

select("deck").addEventListener("change", takeFormat);
form.addEventListener("change", showLists);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const going = new FormData(form).get("going");
  button.disabled = true;
  try {
    const body = { ...deckOf("deck"), second_deck: deckOf("second"), format: select("format").value, going };
    /** @type {{url: string, notices: string[]}} */
    const { url, notices } = await api("playtests/", { body });
    // The table shows them until the first action.
    if (notices.length) sessionStorage.setItem(url, notices.join(" "));
    location.assign(url);
  } catch (error) {
    fill(refusal, el("p", { class: "notice error" }, messageOf(error)));
  } finally {
    button.disabled = false;
  }
});
takeFormat();
showLists();
