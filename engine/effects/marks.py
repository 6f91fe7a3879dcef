"""Memory: a number that an effect notes for itself, and marks that it leaves for later effects."""

from dataclasses import dataclass

from engine.effects.conditions import Condition
from engine.effects.nouns import Amount, Cards, Quantity
from engine.effects.statics import Static
from engine.effects.steps import Step, Until


@dataclass(frozen=True)
class NoteNumber(Step):
    amount: Amount

    def __str__(self) -> str:
        return f"note {self.amount}"


@dataclass(frozen=True)
class NotedNumber(Quantity):
    def __str__(self) -> str:
        return "the noted number"


@dataclass(frozen=True)
class DamageJustTaken(Quantity):
    """Known only while the damage is the last thing to have happened, so note it as a cost."""

    def __str__(self) -> str:
        return "the damage that you just took"


@dataclass(frozen=True)
class PayInLots(Step):
    """The player picks how many lots. What was paid is then the noted number."""

    size: int

    def __str__(self) -> str:
        return f"you pay any multiple of {self.size} LP"


@dataclass(frozen=True)
class ClearCounters(Step):
    """How many there were is then the noted number."""

    cards: Cards
    counter: str

    def __str__(self) -> str:
        return f"remove all {self.counter} Counters from {self.cards}, noting how many"


@dataclass(frozen=True)
class PileCounters(Step):
    counter: str
    amount: Amount

    def __str__(self) -> str:
        return f"place as many {self.counter} Counters on this card as {self.amount}"


@dataclass(frozen=True)
class Mark(Static):
    """No card can see it or remove it, but it is lost when its card moves."""

    word: str
    number: int


@dataclass(frozen=True)
class GiveMark(Step):
    """The mark keeps the noted number."""

    word: str
    until: Until

    def __str__(self) -> str:
        return f"give this card a {self.word} mark, {self.until}"


@dataclass(frozen=True)
class HasMark(Condition):
    word: str

    def __str__(self) -> str:
        return f"this card has a {self.word} mark"


@dataclass(frozen=True)
class MarkedNumber(Quantity):
    word: str

    def __str__(self) -> str:
        return f"the number on this card's {self.word} mark"


@dataclass(frozen=True)
class OwnTurns(Quantity):
    """It goes up by 1 as each of your turns begins, so only a difference means anything."""

    def __str__(self) -> str:
        return "your turn count"
