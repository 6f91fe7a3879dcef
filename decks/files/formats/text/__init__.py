"""Lists as people type them, and as simulators and event pages print them."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from cards.catalogue import KnownCard
from cards.decklist import Decklist, Section, Slot
from decks.files.card_lines import header_on, read_card_line
from decks.files.finder import CardFinder
from decks.files.formats.links import ADDRESS, only_points
from decks.files.formats.table import is_title_row
from decks.files.formats.text.items import CardItem, Heading, Item
from decks.files.formats.text.placing import place_by_gaps, place_under_headers
from decks.files.formats.text.prose import without_prose
from decks.files.headers import read_header
from decks.files.lines import is_comment
from decks.files.listing import Listing, one_line
from decks.files.unresolved import resembles_a_card
from engine.errors import InputError

_NAME = re.compile(r"#?\s*(?:deck\s*name|deck|name|title)\s*:\s*(\S.*)|#deck\s+(\S.*)", re.I)
_NO_CARD = re.compile(r"//|```|created by|\$[0-9]*\$$|sep=.?$|[\W_]*$", re.I)
_COUNT = re.compile(r"[x×]?\s*([0-9]{1,2})\s*[x×枚]?", re.I)
_ORDINAL = re.compile(r"([0-9]{1,4})[.)]\s+(?=\S)")
_NEXT_CARD = re.compile(r"[,;]\s*(?=[0-9]{1,2}\s*[x×]?\s)", re.I)


def read(lines: list[str], finder: CardFinder) -> Listing:
    listing = Listing("text list")
    items = _pair_counts(list(_classify(_without_numbering(lines), listing, finder)))
    items = without_prose(items, listing, finder)
    cards = [item for item in items if isinstance(item, CardItem)]
    if any(isinstance(item, Heading) and item.header.section for item in items):
        place_under_headers(items, listing)
    else:
        _check_is_a_list(cards, lines, finder)
        place_by_gaps(cards, lines, listing, finder)
    return listing


def _without_numbering(lines: list[str]) -> list[str]:
    """In "1. A, 2. B, 3. C" the numbers are not counts."""
    numbers = [int(match[1]) for match in map(_ORDINAL.match, lines) if match]
    if len(set(numbers)) > 1 and all(b in (1, a + 1) for a, b in pairwise([0, *numbers])):
        return [line[m.end() :] if (m := _ORDINAL.match(line)) else line for line in lines]
    return lines


def _classify(lines: list[str], listing: Listing, finder: CardFinder) -> Iterator[Item]:
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        if header := header_on(line, finder):
            yield Heading(number, header)
        elif named := _NAME.fullmatch(line):
            listing.name = listing.name or one_line(named[1] or named[2])
        elif "/" in line and ADDRESS.search(line):
            listing.skip(number, line, "is a link")
        elif not (is_comment(line) or _NO_CARD.match(line) or is_title_row(line)):
            yield from _cards_on(line, number, finder)


def _cards_on(line: str, number: int, finder: CardFinder) -> Iterator[Item]:
    whole = read_card_line(line, finder)
    if not whole.is_known:
        # Such as "Skill: Cocoon of Ultra Evolution" or "Side: 3 Jinzo, 2 Sangan".
        label, _, rest = line.partition(":")
        header = read_header(label) if rest else None
        parts = [part.strip() for part in _NEXT_CARD.split(rest if header else line)]
        cards = [CardItem(number, part, read_card_line(part, finder)) for part in parts if part]
        if any(card.read.is_known for card in cards):
            yield from [Heading(number, header)] if header else []
            yield from cards
            return
    yield CardItem(number, line, whole)


def _pair_counts(items: list[Item]) -> list[Item]:
    """Text copied from a web page has each count on a line of its own, above or below the name."""

    def count_of(item: Item) -> int | None:
        match = _COUNT.fullmatch(item.text) if isinstance(item, CardItem) else None
        return int(match[1]) if match else None

    cards = [item for item in items if isinstance(item, CardItem)]
    counts = [card for card in cards if count_of(card) is not None and not card.read.is_known]
    if not counts:
        return items
    below = cards[-1] is counts[-1]
    paired: list[Item] = []
    for item in reversed(items) if below else items:
        count = count_of(paired[-1]) if paired else None
        is_name = isinstance(item, CardItem) and (item.read.is_known or count_of(item) is None)
        if (
            count is not None
            and isinstance(item, CardItem)
            and is_name
            and item.read.stated is None
        ):
            paired[-1] = item._replace(
                text=f"{count} {item.text}", read=item.read._replace(stated=count)
            )
        else:
            paired.append(item)
    if below:
        paired.reverse()
    # A number that is left over below a header is that header's total.
    return [
        item
        for before, item in pairwise([None, *paired])
        if item and not (isinstance(before, Heading) and count_of(item) is not None)
    ]


def _check_is_a_list(cards: list[CardItem], lines: list[str], finder: CardFinder) -> None:
    """Prose must not pass for a deck of unknown cards, to be called illegal for its size."""
    if any(card.read.is_known for card in cards):
        return
    if address := ADDRESS.search("\n".join(lines)):
        raise only_points(address[0])
    if sum(card.read.stated is not None for card in cards) * 2 > len(cards):
        return
    if any(resembles_a_card(card.read.ref, finder) for card in cards[:5]):
        return
    starter = " Only the starter set of cards is loaded." if finder.catalogue.is_starter else ""
    raise InputError(
        "No cards were found in this text. Give a .ydk file, a ydke link, a deck code, "
        f"or a list with one card to a line, such as “3 Dark Magician”.{starter}",
        code="no_cards",
    )


def write(deck: Decklist, name: str, is_ambiguous: Callable[[KnownCard], bool]) -> str:
    """A card whose name would be read back as another has its code beside it."""

    def wording(slot: Slot) -> str:
        if slot.card is None:
            return f"{slot.ref:08}" if isinstance(slot.ref, int) else slot.ref
        return f"{slot.name} ({slot.stored:08})" if is_ambiguous(slot.card) else slot.name

    parts = [f"Deck: {name}\n"] if name else []
    for section in Section:
        if deck[section] or section is Section.MAIN:
            runs = groupby(map(wording, deck[section]))
            rows = "".join(f"{len(list(run))} {card}\n" for card, run in runs)
            parts.append(f"{section.label}:\n{rows}")
    return "\n".join(parts)
