/**
 * Work that the server has not confirmed, kept in the browser.
 *
 * The tab's own storage survives a reload, whatever other tabs do. The shared one also survives
 * the tab's closing.
 */

/**
 * @import { DeckDocument } from "../types.js"
 *
 * @typedef {object} Draft
 * @property {string} id
 * @property {number} revision The one it starts from, or 0 before the first save.
 * @property {DeckDocument | null} sent A save that may or may not have arrived.
 * @property {DeckDocument} document
 */

export class DraftSlot {
  #key;
  /** @type {string | null} */
  #ours = null;

  /** @param {string} name */
  constructor(name) {
    this.#key = `deck-draft:${name}`;
  }

  /** @returns {Draft | null} */
  read() {
    try {
      this.#ours = sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key);
      return JSON.parse(this.#ours ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {Draft} draft
   * @returns {boolean} False where storage is blocked or full.
   */
  write(draft) {
    this.#ours = JSON.stringify(draft);
    try {
      sessionStorage.setItem(this.#key, this.#ours);
      localStorage.setItem(this.#key, this.#ours);
      return true;
    } catch {
      return false;
    }
  }

  clear() {
    try {
      sessionStorage.removeItem(this.#key);
      // Another tab may have put its own unsaved work there since.
      if (localStorage.getItem(this.#key) === this.#ours) localStorage.removeItem(this.#key);
    } catch {
      // Nothing was stored either.
    }
  }
}
