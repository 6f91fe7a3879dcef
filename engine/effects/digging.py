"""Cards from the top of the Deck, down to the first of a kind."""

from dataclasses import dataclass

from engine.effects.nouns import MONSTER, Filter, Top


@dataclass(frozen=True)
class TopUntil(Top):
    """No cards at all, if the Deck has none that is wanted."""

    wanted: Filter = MONSTER

    def __str__(self) -> str:
        return f"cards from the top of your Deck, down to the first {self.wanted}"
