"""What lasts for as long as a card stays, and monsters that change hands."""

from dataclasses import dataclass

from engine.effects.nouns import Cards, Group, Quantity, Trait
from engine.effects.statics import Static
from engine.effects.steps import Later, Step, steps_in_words
from engine.effects.words import Stat


@dataclass(frozen=True)
class Remains(Static):
    def __str__(self) -> str:
        return "this card is not sent to the GY for having resolved"


@dataclass(frozen=True)
class WhileHere(Step):
    """For a static that is about players, or about this card alone."""

    static: Static

    def __str__(self) -> str:
        return f"{self.static}, for as long as it stays face-up"


@dataclass(frozen=True)
class Countdown(Later):
    """It waits for the phase to come several times."""

    times: int = 1

    def __str__(self) -> str:
        when = f"{self.whose.possessive} {self.phase} has come {self.times} times"
        return f"once {when}, [{steps_in_words(self.steps)}]"


@dataclass(frozen=True)
class Absorb(Step):
    cards: Cards

    def __str__(self) -> str:
        return f"absorb {self.cards} (equip it to this card, which holds 1 at most)"


@dataclass(frozen=True)
class Absorbed(Static):
    was_face_up: bool


@dataclass(frozen=True)
class IsAbsorbed(Trait):
    follows_noun = True

    def __str__(self) -> str:
        return "that this card absorbed"


@dataclass(frozen=True)
class AbsorbedStat(Quantity):
    """As printed, or 0 for a monster that was face-down."""

    stat: Stat

    def __str__(self) -> str:
        return f"the {self.stat} of the absorbed monster"


@dataclass(frozen=True)
class Borrow(Step):
    cards: Cards

    def __str__(self) -> str:
        return f"take control of {self.cards} for as long as this card is attached to it"


@dataclass(frozen=True)
class Loan(Static):
    """It lingers on the borrowed monster, so one that is turned face-down is kept."""


@dataclass(frozen=True)
class Trade(Step):
    cards: Group

    def __str__(self) -> str:
        return "each player picks 1 of their monsters, and the two change sides"
