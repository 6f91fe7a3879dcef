"""A deck arranged by card, which is how most rules look at it."""

from collections.abc import Iterable

from cards.catalogue import KnownCard
from cards.decklist import Decklist, Section
from rules.report import Copy
from rules.wording import tally

Holdings = dict[KnownCard, list[Copy]]


def copies_in(deck: Decklist) -> list[Copy]:
    return [
        Copy(section, position, slot)
        for section in Section
        for position, slot in enumerate(deck[section])
    ]


def by_card(copies: Iterable[Copy]) -> Holdings:
    """The known cards by name, so that a report never depends on the deck's order."""
    holdings: Holdings = {}
    for copy in copies:
        if copy.slot.card:
            holdings.setdefault(copy.slot.card, []).append(copy)
    return dict(sorted(holdings.items(), key=lambda held: (held[0].name, held[0].key)))


def copies_of(
    cards: Iterable[KnownCard], holdings: Holdings, sections: Iterable[Section] = tuple(Section)
) -> tuple[Copy, ...]:
    return tuple(copy for card in cards for copy in holdings[card] if copy.section in sections)


def tally_of(copies: Iterable[Copy]) -> str:
    return tally(copy.slot for copy in copies)
