"""The document: all that a player has put in a deck, as it is stored, sent and exported.

Every release must open every document ever stored. So a field is never renamed or given a new
meaning, and a new one comes with a migration that adds its default.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict, cast

from cards.catalogue import Catalogue
from cards.decklist import CardRef, DeckObject
from cards.names import fold
from decks.files import MAX_BYTES, MAX_CARDS
from decks.models import MAX_NAME
from engine.errors import InputError
from rules.regulation import Regulation

UNTITLED = "Untitled deck"

Pile = Literal["main", "extra", "side", "considering"]
PILES: dict[Pile, str] = {
    "main": "Main Deck",
    "extra": "Extra Deck",
    "side": "Side Deck",
    "considering": "Considering",
}


class Document(TypedDict):
    name: str
    notes: str
    format: str
    date: str | None
    """The day to check it on, as 2026-12-25. None is whatever day it is."""
    point_cap: int | None
    main: list[CardRef]
    extra: list[CardRef]
    side: list[CardRef]
    considering: list[CardRef]
    tags: dict[str, list[CardRef]]
    extras: dict[str, Any]
    """What the builder's panels keep, each under its own key."""


def blank_document() -> Document:
    return Document(
        name="",
        notes="",
        format="tcg",
        date=None,
        point_cap=None,
        main=[],
        extra=[],
        side=[],
        considering=[],
        tags={},
        extras={},
    )


def with_changes(document: Document, changes: Mapping[str, Any]) -> Document:
    """Raises `InputError` if the whole is then too large. The serializer bounds each field."""
    changed = cast(Document, {**document, **changes})
    if (count := sum(map(len, deck_object(changed).values()))) > MAX_CARDS:
        raise InputError(
            f"A deck holds at most {MAX_CARDS:,} cards, and this has {count:,}.",
            field="main",
            code="too_large",
        )
    if len(serialised(changed)) > MAX_BYTES:
        raise InputError(f"A deck takes at most {MAX_BYTES >> 10} KiB.", code="too_large")
    return changed


def with_codes(document: Document, regulation: Regulation) -> Document:
    """Each name that the catalogue knows becomes a code, since names change and codes do not."""

    def stored(refs: Iterable[CardRef]) -> list[CardRef]:
        return [slot.stored for slot in regulation.resolve({"main": list(refs)})]

    resolved = document.copy()
    for pile in PILES:
        resolved[pile] = stored(document[pile])
    resolved["tags"] = {tag: stored(refs) for tag, refs in document["tags"].items()}
    return resolved


def serialised(document: Document) -> bytes:
    return json.dumps(document, ensure_ascii=False).encode()


def deck_object(document: Document) -> DeckObject:
    return {"main": document["main"], "extra": document["extra"], "side": document["side"]}


def title_of(document: Document) -> str:
    return " ".join(document["name"].split())[:MAX_NAME] or UNTITLED


def keywords_of(document: Document, catalogue: Catalogue) -> str:
    """The names of the deck and its cards, folded, so that any database can search them alike."""
    refs = dict.fromkeys(ref for refs in deck_object(document).values() for ref in refs)
    cards = (catalogue.by_code(ref) for ref in refs if isinstance(ref, int))
    return " ".join(map(fold, [title_of(document), *(card.name for card in cards if card)]))
