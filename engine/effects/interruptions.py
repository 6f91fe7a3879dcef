"""What hand traps and the answers to them do, beyond moving cards and negating a Chain Link."""

from dataclasses import dataclass

from engine.effects.conditions import Condition, On
from engine.effects.nouns import Cards, Group
from engine.effects.statics import OnCards, Static
from engine.effects.steps import Step, Until
from engine.effects.words import either


@dataclass(frozen=True)
class DrawOnSummon(Static):
    """Monsters that are Summoned together give one card, and it starts no chain."""

    summons: tuple[On, ...]

    def __str__(self) -> str:
        return f"you draw 1 card each time {either(self.summons)}"


@dataclass(frozen=True)
class TrimHand(Step):
    margin: int

    def __str__(self) -> str:
        return (
            "shuffle random cards from your hand into the Deck until you hold at most "
            f"{self.margin} more than your opponent controls"
        )


@dataclass(frozen=True)
class NegateName(Step):
    """It reaches effects that are activated anywhere, and those that apply on the field."""

    cards: Cards
    until: Until
    monsters_only: bool

    def __str__(self) -> str:
        kind = "monsters" if self.monsters_only else "cards"
        return f"negate {kind} with the original name of {self.cards}, {self.until}"


@dataclass(frozen=True)
class NegatedName(Static):
    name: str
    monsters_only: bool


@dataclass(frozen=True)
class NegateColumn(Step):
    def __str__(self) -> str:
        return (
            "if this card was Set and is still on the field, "
            "negate other Spells and Traps in its column this turn"
        )


@dataclass(frozen=True)
class NegatedColumn(Static):
    column: int


@dataclass(frozen=True)
class WouldDestroy(Condition):
    """The effect being answered is sure to destroy this many cards of a group."""

    group: Group
    count: int = 1

    def __str__(self) -> str:
        return f"that effect would destroy at least {self.count} {self.group.description}"


@dataclass(frozen=True)
class Noted(OnCards):
    """It does nothing but show that the effect which left it has resolved."""

    def __str__(self) -> str:
        return f"{self.cards} is noted"


@dataclass(frozen=True)
class IsNoted(Condition):
    def __str__(self) -> str:
        return "this card is noted"


@dataclass(frozen=True)
class SummonPending(Condition):
    def __str__(self) -> str:
        return "it answers the Summon itself"


@dataclass(frozen=True)
class Bind(Step):
    """This card goes on to affect a monster, without being equipped to it."""

    cards: Cards

    def __str__(self) -> str:
        return f"attach this card to {self.cards}, but not as an equip"


@dataclass(frozen=True)
class Redraw(Step):
    def __str__(self) -> str:
        return "each player discards their hand, then draws as many cards as they discarded"
