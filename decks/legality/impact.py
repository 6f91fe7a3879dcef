"""What a list does to a player's decks."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from django.utils import timezone

from banlists.lists import DatedList
from banlists.shelf import current_shelf
from cards.decklist import Decklist
from decks.library.documents import deck_object
from decks.models import Deck
from rules.checks import check
from rules.registry import find_formats, regulation_for
from rules.regulation import Regulation
from rules.report import Verdict, Violation


@dataclass(frozen=True, slots=True)
class Impact:
    deck: Deck
    broken: list[Violation]
    """Violations that the list brings."""
    changes: list[str]
    """Each of the deck's cards that the list treats differently, without breaking the deck."""
    made_legal: bool


def list_impacts(
    decks: Iterable[Deck], banlist: DatedList, previous: DatedList | None
) -> list[Impact]:
    """One for each deck that follows the list's series, the broken ones first."""
    # A deck that is pinned to a day keeps that day's list.
    decks = [deck for deck in decks if not deck.document["date"]]
    formats = {
        slug: format_
        for slug, format_ in find_formats(deck.format for deck in decks).items()
        if format_.terms.series == banlist.series and not format_.fixed_day
    }
    shelf = current_shelf()
    day = max(banlist.effective, timezone.localdate())
    previous = previous or DatedList(series=banlist.series, name="no list", effective=day)

    @cache
    def regulations(slug: str, cap: int | None) -> list[Regulation]:
        return [
            regulation_for(formats[slug], day, point_cap=cap, banlist=each, shelf=shelf)
            for each in (previous, banlist)
        ]

    impacts = []
    for deck in decks:
        if deck.format in formats:
            before, after = regulations(deck.format, deck.document["point_cap"])
            impacts.append(_impact(deck, after.resolve(deck_object(deck.document)), before, after))
    return sorted(impacts, key=lambda impact: (not impact.broken, not impact.changes))


def _impact(deck: Deck, decklist: Decklist, before: Regulation, after: Regulation) -> Impact:
    old, new = check(decklist, before), check(decklist, after)
    excesses = {_subject(violation): violation.excess for violation in old.violations}
    broken = [v for v in new.violations if abs(v.excess) > abs(excesses.get(_subject(v), 0))]
    explained = {copy.slot.card for v in broken if v.code != "points" for copy in v.copies}
    cards = {slot.card for slot in decklist if slot.card and slot.card not in explained}
    changes = sorted(
        f"{card.name} goes from {was.summary} to {now.summary}."
        for card in cards
        if (was := before.status_of(card)) != (now := after.status_of(card))
    )
    return Impact(
        deck, broken, changes, (old.verdict, new.verdict) == (Verdict.ILLEGAL, Verdict.LEGAL)
    )


def _subject(violation: Violation) -> object:
    """What a violation is about, under either list. Which cards cost points can change."""
    return violation.code if violation.code == "points" else (violation.code, violation.copies)
