/** What a player can do to the deck, whether by click, drag, key or touch. */

import { find } from "../../../site/dom.js";
import { toast } from "../../../site/toast.js";
import { PILES, PILE_NAMES, inserted, lastCopy, mapped, moved, sorted, tally } from "./piles.js";

/**
 * @import { Pile, Ref } from "../types.js"
 * @import { Catalogue } from "./catalogue.js"
 * @import { Place } from "./piles.js"
 * @import { Review } from "./review.js"
 * @import { Store } from "./store.js"
 */

const USUAL_TAGS = ["starter", "extender", "hand trap", "brick"];

export class Editor {
  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   * @param {Review} review
   */
  constructor(store, catalogue, review) {
    this.store = store;
    this.catalogue = catalogue;
    this.review = review;
  }

  get document() {
    return this.store.document;
  }

  /**
   * Calls `draw` now, and after any change to the deck, its cards or its verdict.
   * @param {() => void} draw
   */
  watch(draw) {
    for (const source of [this.store, this.catalogue, this.review]) source.subscribe(draw);
    draw();
  }

  /**
   * The Main or the Extra Deck. Where the server has not yet said, the card's own game decides.
   * @param {Ref} ref
   * @returns {Pile}
   */
  homeOf(ref) {
    return this.review.standing(ref)?.section ?? (this.catalogue.card(ref)?.extra_deck ? "extra" : "main");
  }

  /**
   * @param {Ref} ref
   * @param {Pile} pile
   */
  copies(ref, pile) {
    const { identify } = this.catalogue;
    return tally(this.document[pile], identify).get(identify(ref)) ?? 0;
  }

  /**
   * @param {Ref} ref
   * @param {Pile} pile
   * @returns {Place | undefined}
   */
  lastPlace(ref, pile) {
    const index = lastCopy(this.document[pile], ref, this.catalogue.identify);
    return index < 0 ? undefined : { pile, index };
  }

  /**
   * The card in the artwork that the deck already has for it.
   * @param {Ref} ref
   */
  asHeld(ref) {
    const place = PILES.map((pile) => this.lastPlace(ref, pile)).find(Boolean);
    return place ? this.#at(place) : ref;
  }

  /**
   * @param {Ref} ref
   * @param {Pile} [pile]
   * @param {number} [index]
   */
  add(ref, pile = this.homeOf(ref), index) {
    const refs = inserted(this.document[pile], ref, this.catalogue.identify, index);
    this.store.edit(`Add ${this.catalogue.name(ref)}`, { [pile]: refs });
    this.#sayCopies(ref, pile);
  }

  /** @param {Place} place */
  remove(place) {
    const ref = this.#at(place);
    this.store.edit(`Remove ${this.catalogue.name(ref)}`, {
      [place.pile]: this.document[place.pile].toSpliced(place.index, 1),
    });
    this.#sayCopies(ref, place.pile);
  }

  /**
   * @param {Place} from
   * @param {Pile} pile
   * @param {number} [index]
   */
  move(from, pile, index) {
    const ref = this.#at(from);
    this.store.edit(
      `Move ${this.catalogue.name(ref)}`,
      moved(this.document, from, pile, this.catalogue.identify, index),
    );
    this.#sayCopies(ref, pile);
  }

  /** @param {string} order */
  sort(order) {
    const piles = PILES.map((pile) => [pile, sorted(this.document[pile], order, this.catalogue.card)]);
    this.store.edit("Sort", Object.fromEntries(piles));
  }

  /** @param {Pile} pile */
  clear(pile) {
    if (this.store.edit(`Empty ${PILE_NAMES[pile]}`, { [pile]: [] }))
      toast(`${PILE_NAMES[pile]} emptied. Undo brings it back.`);
  }

  /**
   * Puts `replacement` in the place of every copy of a card, whatever its artwork.
   * @param {string} label
   * @param {Ref} ref
   * @param {Ref} replacement
   */
  replace(label, ref, replacement) {
    const { identify } = this.catalogue;
    this.store.edit(
      label,
      mapped(this.document, (other) => (identify(other) === identify(ref) ? replacement : other)),
    );
  }

  /** The usual tags and then the player's own, in the order of their number keys. */
  tagNames() {
    return [...new Set([...USUAL_TAGS, ...Object.keys(this.document.tags).sort()])];
  }

  /** @param {Ref} ref */
  tagsOf(ref) {
    const tagged = Object.entries(this.document.tags).filter(
      ([, refs]) => lastCopy(refs, ref, this.catalogue.identify) >= 0,
    );
    return this.tagNames().filter((tag) => tagged.some(([name]) => name === tag));
  }

  /**
   * @param {Ref} ref
   * @param {string} tag
   */
  toggleTag(ref, tag) {
    const { identify, name } = this.catalogue;
    const tags = new Map(Object.entries(this.document.tags));
    const before = tags.get(tag) ?? [];
    const others = before.filter((other) => identify(other) !== identify(ref));
    const isNew = others.length === before.length;
    if (isNew || others.length) tags.set(tag, isNew ? [...others, identify(ref)] : others);
    else tags.delete(tag);
    this.store.edit(`${isNew ? "Tag" : "Untag"} ${name(ref)}`, { tags: Object.fromEntries(tags) });
    announce(`${name(ref)} is ${isNew ? "now" : "no longer"} tagged ${tag}.`);
  }

  undo() {
    const label = this.store.undo();
    if (label) toast(`Undone: ${label}`);
  }

  redo() {
    const label = this.store.redo();
    if (label) toast(`Redone: ${label}`);
  }

  /** @param {Place} place */
  #at({ pile, index }) {
    return this.document[pile][index];
  }

  /**
   * @param {Ref} ref
   * @param {Pile} pile
   */
  #sayCopies(ref, pile) {
    announce(`${this.catalogue.name(ref)}: ${this.copies(ref, pile)} in ${PILE_NAMES[pile]}.`);
  }
}

/** @param {string} news For screen readers, which cannot see the cards move. */
function announce(news) {
  find(document, "#announcer").textContent = news;
}
