"""Arithmetic on amounts, and traits that relate a card to others."""

from dataclasses import dataclass

from engine.effects.conditions import Happened
from engine.effects.nouns import Amount, Cards, Group, Quantity, Role, Trait
from engine.effects.words import Aspect, Stat


@dataclass(frozen=True)
class Sum(Quantity):
    first: Amount
    second: Amount

    def __str__(self) -> str:
        return f"({self.first} plus {self.second})"


@dataclass(frozen=True)
class Lesser(Quantity):
    first: Amount
    second: Amount

    def __str__(self) -> str:
        return f"the lesser of ({self.first}) and ({self.second})"


@dataclass(frozen=True)
class FreeZones(Quantity):
    def __str__(self) -> str:
        return "the number of your free Main Monster Zones"


@dataclass(frozen=True)
class Occasions(Quantity):
    past: Happened

    def __str__(self) -> str:
        return f"the number of times that {self.past}"


@dataclass(frozen=True)
class Opposing(Trait):
    follows_noun = True

    def __str__(self) -> str:
        return "in your opponent's possession"


@dataclass(frozen=True)
class Numbered(Trait):
    least: int
    most: int
    follows_noun = True

    def __str__(self) -> str:
        return f"with a number from {self.least} to {self.most} in its name"


@dataclass(frozen=True)
class PointsHere(Trait):
    follows_noun = True

    def __str__(self) -> str:
        return "that points to this card"


@dataclass(frozen=True)
class OnFlank(Trait):
    follows_noun = True

    def __str__(self) -> str:
        return "in an outermost Main Monster Zone"


@dataclass(frozen=True)
class NamedBy(Trait):
    """Another card's text has this one's name. A card's own name in its text does not count."""

    cards: Cards
    as_material: bool = False
    follows_noun = True

    def __str__(self) -> str:
        return f"named {'as material ' * self.as_material}by {self.cards}"


@dataclass(frozen=True)
class OnePointAlike(Trait):
    cards: Cards
    features: tuple[Aspect | Stat, ...]
    follows_noun = True

    def __str__(self) -> str:
        return f"that shares exactly 1 of {', '.join(self.features)} with {self.cards}"


@dataclass(frozen=True)
class AnswersInKind(Trait):
    """A monster for a monster's effect, a Spell for a Spell and a Trap for a Trap."""

    follows_noun = True

    def __str__(self) -> str:
        return "of the same card type as the card being answered"


@dataclass(frozen=True)
class Summonees(Group):
    """Every monster that the effect has Summoned, in however many steps, while it is face-up."""

    among: Role | None = Role.AFFECTED

    @property
    def description(self) -> str:
        return "monster that this effect Summoned"
