"""The object form of a deck: `{"main": [], "extra": [], "side": []}`, one card per copy."""

from collections.abc import Mapping

from cards.decklist import CardRef, Section
from decks.files.limits import MAX_CODE, MAX_NAME, check_cards
from decks.files.lines import read_ref
from decks.files.listing import quoted
from engine.errors import InputError


def clean_deck_object(data: object) -> dict[str, list[CardRef]]:
    """Checks its shape. Nothing is guessed here, since programs write it and not people."""
    if not isinstance(data, Mapping):
        raise InputError("A deck is a string, or an object with “main”, “extra” and “side” lists.")
    for key, value in data.items():
        if key not in list(Section) and isinstance(value, list | dict):
            raise InputError(f"A deck has “main”, “extra” and “side”, and no {quoted(key)}.")
    if not any(section in data for section in Section):
        raise InputError("A deck needs at least one of “main”, “extra” and “side”.")
    sections = {section: data.get(section, []) for section in Section}
    for section, cards in sections.items():
        if not isinstance(cards, list):
            raise InputError(f"“{section}” must be a list, with one card for each copy.")
    check_cards(sum(map(len, sections.values())))
    return {
        section.value: [
            card if type(card) is int and 0 <= card <= MAX_CODE else _name(card, section, place)
            for place, card in enumerate(cards, 1)
        ]
        for section, cards in sections.items()
    }


def _name(card: object, section: Section, place: int) -> CardRef:
    if isinstance(card, str) and len(card) <= MAX_NAME and (ref := read_ref(card.strip())) != "":
        return ref
    raise InputError(
        f"Card {place} of “{section}” must be a code (a whole number from 0 to {MAX_CODE}) "
        f"or a name of 1 to {MAX_NAME} characters."
    )
