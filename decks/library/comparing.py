"""Finds the two sides of a comparison, as far as the one who asks may see them."""

from dataclasses import dataclass
from uuid import UUID

from accounts.models import Anyone
from decks.library.differences import Difference, difference
from decks.library.documents import Document
from decks.library.finding import owns, revision_of, visible_deck
from decks.library.verdicts import catalogue_of
from decks.models import Deck
from engine.errors import InputError


@dataclass(frozen=True, slots=True)
class Side:
    deck: Deck
    number: int
    document: Document


@dataclass(frozen=True, slots=True)
class Comparison:
    before: Side
    after: Side
    difference: Difference


def compare(
    user: Anyone,
    deck: Deck,
    *,
    revision: int | None = None,
    base_deck: UUID | None = None,
    base_revision: int | None = None,
) -> Comparison:
    after = _side(user, deck, revision)
    if base_deck is None and base_revision is None:
        _require_owner(user, deck)
        previous = deck.revisions.filter(number__lt=after.number).first()
        base_revision = previous.number if previous else after.number
    before = _side(user, visible_deck(user, base_deck) if base_deck else deck, base_revision)
    catalogue = catalogue_of(after.document, before.document)
    return Comparison(before, after, difference(before.document, after.document, catalogue))


def _side(user: Anyone, deck: Deck, number: int | None) -> Side:
    if number is None or number == deck.revision:
        return Side(deck, deck.revision, deck.document)
    _require_owner(user, deck)
    return Side(deck, number, revision_of(deck, number).document)


def _require_owner(user: Anyone, deck: Deck) -> None:
    # Sharing a deck shares it as it is, not the notes that its owner has since taken out.
    if not owns(user, deck):
        raise InputError("Only its owner can see a deck's history.", code="not_found")
