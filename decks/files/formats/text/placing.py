"""Puts each card in its section: by the headers, or failing those by blank lines."""

from collections import Counter
from itertools import pairwise

from cards.decklist import Section
from decks.files.finder import CardFinder
from decks.files.formats.text.items import CardItem, Item
from decks.files.listing import Listing
from rules.wording import counted


def place_under_headers(items: list[Item], listing: Listing) -> None:
    section = Section.MAIN
    sizes: Counter[Section] = Counter()
    stated: dict[Section, int] = {}
    for item in items:
        if isinstance(item, CardItem):
            listing.add(item.read.ref, section, item.read.copies, item.number)
            sizes[section] += item.read.copies
            continue
        section = item.header.section_after(section, set(sizes))
        if item.header.section and item.header.total is not None and not item.header.is_card_kind:
            stated[section] = item.header.total
    listing.notices += [
        f"The list says that the {section.label} has {counted(total, 'card')}, "
        f"and gives {sizes[section]}."
        for section, total in stated.items()
        if total != sizes[section]
    ]


def place_by_gaps(
    cards: list[CardItem], lines: list[str], listing: Listing, finder: CardFinder
) -> None:
    start = _side_deck_start(cards, lines, finder)
    for index, card in enumerate(cards):
        section = Section.SIDE if start and index >= start else Section.MAIN
        listing.add(card.read.ref, section, card.read.copies, card.number)
    if start:
        listing.notices.append(
            f"The list has no headers. By its blank lines, the Side Deck starts at line "
            f"{cards[start].number}."
        )


def _side_deck_start(cards: list[CardItem], lines: list[str], finder: CardFinder) -> int | None:
    """It follows two blank lines, or else a Main Deck and a paragraph of Extra Deck cards."""
    blanks = [lines[a.number : b.number - 1].count("") for a, b in pairwise(cards)]
    if blanks and all(blank % 2 for blank in blanks):
        blanks = [blank // 2 for blank in blanks]  # The whole list is double-spaced.
    gaps = [index for index, blank in enumerate(blanks, 1) if blank]
    wide = [index for index, blank in enumerate(blanks, 1) if blank > 1]
    follows_extra = len(gaps) > 1 and _all_extra(cards[gaps[-2] : gaps[-1]], finder)
    if len(wide) == 1 and (follows_extra or not _all_extra(cards[wide[0] :], finder)):
        return wide[0]
    if follows_extra and not _all_extra(cards[gaps[-1] :], finder):
        main = sum(card.read.copies for card in cards[: gaps[-2]])
        return gaps[-1] if main >= finder.regulation.terms.main_min else None
    return None


def _all_extra(cards: list[CardItem], finder: CardFinder) -> bool:
    known = list(filter(None, (finder.card(card.read.ref) for card in cards)))
    return bool(known) and all(finder.regulation.section_for(c) is Section.EXTRA for c in known)
