"""What only the text of Duelist Kingdom's own cards asks for."""

from dataclasses import dataclass

from engine.effects.nouns import Cards, Trait
from engine.effects.steps import Step
from engine.effects.words import Position, phrase


@dataclass(frozen=True)
class AlterSummon(Step):
    """From the Extra Deck, on top of the monster that its materials line asks for."""

    cards: Cards
    alteration: str = ""
    """The subtype that it must have, if any."""

    def __str__(self) -> str:
        return phrase(self.alteration, "Alter Summon", self.cards, "on top of its base")


@dataclass(frozen=True)
class CallTokens(Step):
    """Tokens that have a card of their own, in the Extra Deck."""

    name: str
    count: int = 1
    position: Position | None = None

    def __str__(self) -> str:
        return phrase(
            f'Special Summon {self.count} "{self.name}" that your Extra Deck holds',
            self.position and f"in {self.position}",
        )


@dataclass(frozen=True)
class DestroyPart(Step):
    cards: Cards

    def __str__(self) -> str:
        return f"destroy 1 part of {self.cards}, or the whole if it has no other"


@dataclass(frozen=True)
class RuinTerrain(Step):
    def __str__(self) -> str:
        return "take away the bonus of 1 Terrain"


@dataclass(frozen=True)
class Ripened(Trait):
    counter: str
    least: int
    follows_noun = True

    def __str__(self) -> str:
        return f"with {self.least} or more {self.counter} Counters"
