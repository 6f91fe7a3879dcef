"""All that the builder shows of the rules, so that the browser need hold none."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from cards.decklist import Decklist, Section, Slot
from decks.checking.reports import mendable_report
from rules.checks.holdings import copies_in
from rules.checks.sections import counted_copies
from rules.regulation import Regulation


def review(deck: Decklist, regulation: Regulation, others: Iterable[Slot] = ()) -> dict[str, Any]:
    """The report with its mends, and how the deck's sections and cards, and `others`, stand."""
    return mendable_report(deck, regulation) | {
        "sections": _sections(deck, regulation),
        "standings": standings([*deck, *others], regulation),
        "rules": {
            "format_name": regulation.format.name,
            "fixed_date": regulation.format.fixed_day is not None,
            "opening_hand": regulation.rules.opening_hand,
        },
    }


def standings(slots: Iterable[Slot], regulation: Regulation) -> dict[str, dict[str, Any]]:
    """Each known card's status and section, under the code or name that it was given by."""
    cards = {str(slot.ref): slot.card for slot in slots if slot.card}
    return {
        ref: asdict(regulation.status_of(card)) | {"section": regulation.section_for(card)}
        for ref, card in cards.items()
    }


def _sections(deck: Decklist, regulation: Regulation) -> dict[str, dict[str, int | None]]:
    copies, terms = copies_in(deck), regulation.terms
    return {
        section: {
            "size": len(counted_copies(copies, section)),
            "min": terms.main_min if section is Section.MAIN else 0,
            "max": terms.maximum(section),
        }
        for section in Section
    }
