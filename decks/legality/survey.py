"""One deck in every format."""

from collections.abc import Iterator
from datetime import date

from banlists.shelf import current_shelf
from cards.decklist import Decklist, Section, Slot
from rules.checks import check
from rules.formats.terms import Format
from rules.registry import regulation_for
from rules.regulation import Regulation
from rules.report import Report


def survey(
    deck: Decklist, own: Regulation, formats: list[Format], day: date | None
) -> Iterator[tuple[Format, Report]]:
    """The deck as it is in its own format, and elsewhere with its cards where they go there."""
    shelf = current_shelf()
    if own.format.slug not in {format_.slug for format_ in formats}:
        formats = [*formats, own.format]
    for format_ in formats:
        if format_.slug == own.format.slug:
            yield format_, check(deck, own)
        else:
            regulation = regulation_for(format_, day, shelf=shelf)
            yield format_, check(_arranged(deck, regulation), regulation)


def _arranged(deck: Decklist, regulation: Regulation) -> Decklist:
    homes: dict[Section, list[Slot]] = {Section.MAIN: [], Section.EXTRA: []}
    for section in homes:
        for slot in deck[section]:
            homes[regulation.section_for(slot.card) if slot.card else section].append(slot)
    return Decklist(tuple(homes[Section.MAIN]), tuple(homes[Section.EXTRA]), deck.side)
