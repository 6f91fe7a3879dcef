"""Lists as people type them, and as simulators and event pages print them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from cards.catalogue import KnownCard
from cards.decklist import Decklist, Section, Slot
from decks.files.card_lines import CardLine, read_card_line
from decks.files.finder import CardFinder
from decks.files.formats.links import ADDRESS
from decks.files.headers import Header, read_header
from decks.files.listing import Listing, one_line
from decks.files.unresolved import resembles_a_card
from engine.errors import InputError
from rules.wording import counted

_NAME = re.compile(r"#?\s*(?:deck\s*name|deck|name|title)\s*:\s*(\S.*)|#deck\s+(\S.*)", re.I)
_COMMENT = re.compile(r"#|//|```|created by|\$[0-9]*\$$|sep=.?$|[\W_]*$", re.I)
_COUNT = re.compile(r"[x×]?\s*([0-9]{1,2})\s*[x×枚]?", re.I)
_ORDINAL = re.compile(r"([0-9]{1,4})[.)]\s+(?=\S)")
_NEXT_CARD = re.compile(r"[,;]\s*(?=[0-9]{1,2}\s*[x×]?\s)", re.I)
_TITLE_WORD = re.compile(r"\b(?:deck|decklist|list|format|place|top|by)\b|デッキ|卡组|: ", re.I)
_MOST_PROSE = 20


class _Card(NamedTuple):
    number: int
    text: str
    read: CardLine


class _Heading(NamedTuple):
    number: int
    header: Header


_Line = _Card | _Heading


def read(lines: list[str], finder: CardFinder) -> Listing:
    listing = Listing("text list")
    items = _pair_counts(list(_classify(_without_numbering(lines), listing, finder)))
    items = _without_prose(items, listing, finder)
    cards = [item for item in items if isinstance(item, _Card)]
    if any(isinstance(item, _Heading) and item.header.section for item in items):
        _place_under_headers(items, listing)
    else:
        _check_is_a_list(cards, lines, finder)
        _place_by_gaps(cards, lines, listing, finder)
    return listing


def _without_numbering(lines: list[str]) -> list[str]:
    """In "1. A, 2. B, 3. C" the numbers are not counts."""
    numbers = [int(match[1]) for match in map(_ORDINAL.match, lines) if match]
    if len(set(numbers)) > 1 and all(b in (1, a + 1) for a, b in pairwise([0, *numbers])):
        return [line[m.end() :] if (m := _ORDINAL.match(line)) else line for line in lines]
    return lines


def _classify(lines: list[str], listing: Listing, finder: CardFinder) -> Iterator[_Line]:
    for number, line in enumerate(lines, 1):
        if header := read_header(line):
            yield _Heading(number, header)
        elif named := _NAME.fullmatch(line):
            listing.name = listing.name or one_line(named[1] or named[2])
        elif ADDRESS.match(line):
            listing.skip(number, line, "is a link")
        elif not _COMMENT.match(line) or (line and finder.card(line) and line[0] != "#"):
            yield from _cards_on(line, number, finder)


def _cards_on(line: str, number: int, finder: CardFinder) -> Iterator[_Line]:
    whole = read_card_line(line, finder)
    if not whole.is_known:
        # Such as "Skill: Cocoon of Ultra Evolution" or "Side: 3 Jinzo, 2 Sangan".
        label, _, rest = line.partition(":")
        header = read_header(label) if rest else None
        parts = [part.strip() for part in _NEXT_CARD.split(rest if header else line)]
        cards = [_Card(number, part, read_card_line(part, finder)) for part in parts if part]
        if any(card.read.is_known for card in cards):
            yield from [_Heading(number, header)] if header else []
            yield from cards
            return
    yield _Card(number, line, whole)


def _pair_counts(items: list[_Line]) -> list[_Line]:
    """Text copied from a web page has each count on a line of its own, above or below the name."""

    def count_of(item: _Line) -> int | None:
        match = _COUNT.fullmatch(item.text) if isinstance(item, _Card) else None
        return int(match[1]) if match else None

    cards = [item for item in items if isinstance(item, _Card)]
    counts = [card for card in cards if count_of(card) is not None and not card.read.is_known]
    if not counts:
        return items
    below = cards[-1] is counts[-1]
    paired: list[_Line] = []
    for item in reversed(items) if below else items:
        count = count_of(paired[-1]) if paired else None
        is_name = isinstance(item, _Card) and (item.read.is_known or count_of(item) is None)
        if count is not None and isinstance(item, _Card) and is_name and item.read.count is None:
            paired[-1] = item._replace(
                text=f"{count} {item.text}", read=item.read._replace(count=count)
            )
        else:
            paired.append(item)
    if below:
        paired.reverse()
    # A number that is left over below a header is that header's total.
    return [
        item
        for before, item in pairwise([None, *paired])
        if item and not (isinstance(before, _Heading) and count_of(item) is not None)
    ]


def _without_prose(items: list[_Line], listing: Listing, finder: CardFinder) -> list[_Line]:
    """Drops titles above the cards and remarks below them. Between cards, a line is a card."""
    known = [item for item in items if isinstance(item, _Card) and item.read.is_known]
    if not known:
        return items
    counted_list = all(card.read.count is not None for card in known[1:] or known)
    start = _count_titles(items, counted_list, finder)
    end = _start_of_remarks(items, items.index(known[-1]), finder) if counted_list else len(items)
    for item in items[:start] + items[end:]:
        if isinstance(item, _Card) and item is items[0] and not listing.name:
            listing.name = one_line(item.text)
            listing.skip(item.number, item.text, "was taken for a title")
        elif isinstance(item, _Card):
            listing.skip(item.number, item.text)
    return items[start:end]


def _start_of_remarks(items: list[_Line], last_known: int, finder: CardFinder) -> int:
    """Remarks close the list, after a blank line."""
    start = len(items)
    for index in range(len(items) - 1, max(last_known, len(items) - _MOST_PROSE), -1):
        if not _is_remark(items[index], finder):
            break
        if items[index].number > items[index - 1].number + 1:
            start = index
    return start


def _count_titles(items: list[_Line], counted_list: bool, finder: CardFinder) -> int:
    """How many lines at the top are not part of the deck."""
    for index, item in enumerate(items[:_MOST_PROSE]):
        if isinstance(item, _Heading):
            opens_deck = item.header.section is Section.MAIN
            if opens_deck and not any(_is_surely_card(above, finder) for above in items[:index]):
                return index
            if item.header.section:
                break
    index = 0
    for item, following in pairwise(items[:_MOST_PROSE]):
        if isinstance(item, _Card):
            set_apart = following.number > item.number + 1
            if item.read.is_known:
                # A deck is often named after a card.
                is_title = index == 0 and set_apart and counted_list and len(items) > 5
                is_title = is_title and not _is_surely_card(item, finder)
            else:
                worded = bool(_TITLE_WORD.search(item.text))
                is_title = (counted_list or worded or set_apart) and _is_remark(item, finder)
                is_title = is_title or (worded and set_apart)
            if not is_title:
                break
        elif item.header.section:
            break
        index += 1
    return index


def _is_surely_card(item: _Line, finder: CardFinder) -> bool:
    if not isinstance(item, _Card):
        return False
    card = finder.card(item.read.ref)
    if card is None:
        return item.read.count is not None and resembles_a_card(item.read.ref, finder)
    return item.read.count is not None or card.is_skill or isinstance(item.read.ref, int)


def _is_remark(item: _Line, finder: CardFinder) -> bool:
    if not isinstance(item, _Card):
        return item.header.section is None
    return item.read.count is None and not resembles_a_card(item.read.ref, finder)


def _check_is_a_list(cards: list[_Card], lines: list[str], finder: CardFinder) -> None:
    """Prose must not pass for a deck of unknown cards, to be called illegal for its size."""
    if any(card.read.is_known for card in cards):
        return
    if sum(card.read.count is not None for card in cards) * 2 > len(cards):
        return
    if any(resembles_a_card(card.read.ref, finder) for card in cards[:5]):
        return
    starter = " Only the starter set of cards is loaded." if finder.catalogue.is_starter else ""
    raise InputError(
        "No cards were found in this text. Give a .ydk file, a ydke link, a deck code, "
        f"or a list with one card to a line, such as “3 Dark Magician”.{starter}",
        code="no_cards",
    )


def _place_under_headers(items: list[_Line], listing: Listing) -> None:
    section = Section.MAIN
    sizes: Counter[Section] = Counter()
    stated: dict[Section, int] = {}
    for item in items:
        if isinstance(item, _Card):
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


def _place_by_gaps(
    cards: list[_Card], lines: list[str], listing: Listing, finder: CardFinder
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


def _side_deck_start(cards: list[_Card], lines: list[str], finder: CardFinder) -> int | None:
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


def _all_extra(cards: list[_Card], finder: CardFinder) -> bool:
    known = list(filter(None, (finder.card(card.read.ref) for card in cards)))
    return bool(known) and all(finder.regulation.section_for(c) is Section.EXTRA for c in known)


def write(deck: Decklist, name: str, is_ambiguous: Callable[[KnownCard], bool]) -> str:
    """A card whose name would be read back as another has its code beside it."""

    def wording(slot: Slot) -> str:
        if slot.card is None:
            return f"{slot.ref:03}" if isinstance(slot.ref, int) else slot.ref
        return f"{slot.name} ({slot.stored:03})" if is_ambiguous(slot.card) else slot.name

    parts = [f"Deck: {name}\n"] if name else []
    for section in Section:
        if deck[section] or section is Section.MAIN:
            runs = groupby(map(wording, deck[section]))
            rows = "".join(f"{len(list(run))} {card}\n" for card, run in runs)
            parts.append(f"{section.label}:\n{rows}")
    return "\n".join(parts)
