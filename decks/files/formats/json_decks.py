"""JSON: plain lists, and what DuelingBook, Master Duel Meta and tournament registration give."""

import json
from typing import Any

from cards.decklist import CardRef, Decklist, Section
from decks.files.finder import CardFinder
from decks.files.headers import read_header
from decks.files.limits import MAX_CODE
from decks.files.lines import read_code, read_ref
from decks.files.listing import Listing, one_line, quoted
from engine.errors import InputError

_CODE_KEYS = ("serial_number", "passcode", "password", "code")
_COUNT_KEYS = ("amount", "quantity", "qty", "count", "copies")


def read(text: str, finder: CardFinder) -> Listing:
    deck = _parse(text)
    if isinstance(deck, list):
        deck = {"main": deck}
    deck = _lower_keys(deck)
    if deck.get("action") == "Error":
        message = quoted(str(deck.get("message", "")))
        raise InputError(f"This is DuelingBook's error message, and no deck: {message}.")
    name = deck.get("name")
    if isinstance(deck.get("deck"), dict):
        deck = _lower_keys(deck["deck"])
        name = deck.get("name", name)
    listing = Listing("JSON", one_line(name) if isinstance(name, str) else "")
    sections = {key: section for key in deck if (section := _section(key, deck[key]))}
    if not sections:
        raise InputError("This JSON holds no deck: it has no “main”, “extra” or “side” list.")
    for key, cards in deck.items():
        if key in sections:
            for card in cards:
                ref, copies = _read_card(card, listing, finder)
                listing.add(ref, sections[key], copies)
        elif cards and isinstance(cards, list):
            listing.skip(None, key, "is no part of a deck")
    return listing


def _parse(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"This JSON is damaged or cut short at {where}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError("This JSON is nested too deeply, or holds a huge number.") from None


def _lower_keys(data: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in data.items()}


def _section(key: str, cards: object) -> Section | None:
    header = read_header(key)
    if header is None or cards is None:
        return None
    if isinstance(cards, list):
        return header.section or Section.MAIN
    if key in list(Section):
        raise InputError(f"In this JSON, {quoted(key)} must be a list of cards.")
    return None


def _read_card(card: object, listing: Listing, finder: CardFinder) -> tuple[CardRef, int]:
    """Whatever is not understood stays in the deck as it was written, to be reported."""
    if not isinstance(card, dict):
        return _plain_ref(card), 1
    fields = _lower_keys(card)
    if isinstance(inner := fields.get("card"), dict):
        fields = _lower_keys(inner) | fields
    count = next((fields[key] for key in _COUNT_KEYS if key in fields), 1)
    copies = _number(count)
    if copies is None:
        return _as_written(card), 1
    if (konami_id := _number(fields.get("carddatabaseid"))) is not None:
        listing.has_konami_ids = True
        return konami_id, copies
    name = fields.get("name", fields.get("card"))
    name = one_line(name) if isinstance(name, str) else ""
    if fields.get("custom") in (1, "1"):
        # Under its bare name, it might pass for the official card that it imitates.
        return one_line(f"{name} (custom card)"), copies
    code = _number(next((fields[key] for key in _CODE_KEYS if key in fields), None))
    # DuelingBook's `id` is a number of its own, and it always gives a name beside it.
    if code is None and not name:
        code = _number(fields.get("id"))
    return finder.choose(code, name) or _as_written(card), copies


def _plain_ref(card: object) -> CardRef:
    if isinstance(card, str):
        return ref if (ref := read_ref(card.strip())) != "" else _as_written(card)
    return _as_written(card) if (code := _number(card)) is None else code


def _number(value: object) -> int | None:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    if isinstance(value, int):
        return value if 0 <= value <= MAX_CODE else None
    return read_code(str(value).strip())


def _as_written(value: object) -> str:
    # In words, since a bare "null" or "true" could be near a card's name.
    return one_line(f"JSON value {json.dumps(value, ensure_ascii=False)}")


def write(deck: Decklist, name: str) -> str:
    named = {"name": name} if name else {}
    return json.dumps({**named, **deck.as_object()}, ensure_ascii=False) + "\n"
