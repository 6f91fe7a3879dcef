"""Steps that put cards on the field without a Special Summon, or gather counters from it."""

from dataclasses import dataclass

from engine.effects.nouns import Cards, Group
from engine.effects.steps import Step, Until, time_in_words
from engine.effects.words import Phase, Position, Who, Zone, counted, phrase
from engine.facts import Category


@dataclass(frozen=True)
class PlaceFaceUp(Step):
    """Put a card among your Spells and Traps without activating it."""

    cards: Cards
    zone: Zone | None = None
    """None is wherever the card belongs."""
    as_continuous: Category | None = None

    def __str__(self) -> str:
        return phrase(
            f"place {self.cards} face-up in your {self.zone or 'field'}",
            self.as_continuous and f"as a Continuous {self.as_continuous}",
        )


@dataclass(frozen=True)
class ActivateFrom(PlaceFaceUp):
    """Activating a card by an effect puts it in play, but starts no chain of its own."""

    def __str__(self) -> str:
        return f"activate {self.cards}, without its effect on activation"


@dataclass(frozen=True)
class ChangeZone(Step):
    cards: Cards

    def __str__(self) -> str:
        return f"move {self.cards} to another Main Monster Zone"


@dataclass(frozen=True)
class GiveControl(Step):
    cards: Cards
    until: Until = Until.FOREVER

    def __str__(self) -> str:
        return f"give control of {self.cards} to your opponent, {self.until}"


@dataclass(frozen=True)
class BanishUntil(Step):
    cards: Cards
    phase: Phase
    whose: Who = Who.BOTH
    not_this_turn: bool = False

    def __str__(self) -> str:
        time = time_in_words(self.phase, self.whose, self.not_this_turn)
        return f"banish {self.cards}, if a monster on the field, until {time}"


@dataclass(frozen=True)
class ReturnToField(Step):
    cards: Cards
    position: Position

    def __str__(self) -> str:
        return f"return {self.cards} to the field"


@dataclass(frozen=True)
class GatherCounters(Step):
    """Remove counters from any of some cards."""

    cards: Group
    counter: str
    count: int

    def __str__(self) -> str:
        return f"remove {counted(self.count, f'{self.counter} Counter')} in all from {self.cards}"


@dataclass(frozen=True)
class NormalSummon(Step):
    """It does not use up the turn's Normal Summon."""

    cards: Cards

    def __str__(self) -> str:
        return f"Normal Summon {self.cards}"
