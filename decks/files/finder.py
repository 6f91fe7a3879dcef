"""Looks cards up for one format, and remembers: a batch asks for the same few again and again."""

from cards.catalogue import CUSTOM_CODES, KnownCard
from cards.decklist import CardRef, Slot
from rules.regulation import Regulation


class CardFinder:
    def __init__(self, regulation: Regulation) -> None:
        self.regulation = regulation
        self.catalogue = regulation.catalogue
        self._slots: dict[CardRef, Slot] = {}

    def slot(self, ref: CardRef) -> Slot:
        if ref not in self._slots:
            slot = self.regulation.slot(ref)
            # Names are matched without their punctuation, which must not make a card of a count.
            is_count = isinstance(ref, str) and ref.isdecimal() and slot.name != ref
            self._slots[ref] = Slot(ref, None) if is_count else slot
        return self._slots[ref]

    def card(self, ref: CardRef) -> KnownCard | None:
        return self.slot(ref).card

    def choose(self, code: int | None, name: str) -> CardRef:
        """For a file that gives both. The code has the artwork, so it wins unless it is unknown."""
        if code is not None and code in CUSTOM_CODES and not self.card(code):
            # A real card of that name would be another card.
            return name if self.slot(name).is_custom else code
        if code is None or (name and not self.card(code) and (self.card(name) or not code)):
            return name
        return code
