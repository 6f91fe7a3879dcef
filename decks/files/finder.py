"""Looks cards up for one format, and remembers: a batch asks for the same few again and again."""

from cards.catalogue import KnownCard
from cards.decklist import CardRef, Slot
from rules.regulation import Regulation


class CardFinder:
    def __init__(self, regulation: Regulation) -> None:
        self.regulation = regulation
        self.catalogue = regulation.catalogue
        self._slots: dict[CardRef, Slot] = {}

    def slot(self, ref: CardRef) -> Slot:
        if ref not in self._slots:
            self._slots[ref] = self.regulation.resolve({"main": [ref]}).main[0]
        return self._slots[ref]

    def card(self, ref: CardRef) -> KnownCard | None:
        return self.slot(ref).card

    def choose(self, code: int | None, name: str) -> CardRef:
        """For a file that gives both. The code has the artwork, so it wins unless it is unknown."""
        if code is None or (name and not self.card(code) and (self.card(name) or not code)):
            return name
        return code
