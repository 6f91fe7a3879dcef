"""Cards and numbers that only a running effect can tell: its picks, its record and its dice."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.effects.nouns import Amount, Filter, Group, Pick, Quantity, Role, Top
from engine.effects.words import Relation, Stat, a_or_an, phrase, zones_in_words


class Fate(StrEnum):
    """What an effect has done with a card."""

    SENT = "sent to the GY"
    DESTROYED = "destroyed"
    TRIBUTED = "Tributed"
    DISCARDED = "discarded"
    BANISHED = "banished"
    ADDED = "added to the hand"
    RETURNED = "returned to the Deck"
    DRAWN = "drawn"
    REVEALED = "revealed"
    SUMMONED = "Summoned"
    TURNED = "changed in position"
    SET = "Set"


ANY_MOVE = tuple(Fate)[:8]
"""For "that many": whatever the one earlier step did with its cards."""


@dataclass(frozen=True)
class Handled(Group):
    """The cards that this effect, or its cost, has already dealt with in some way."""

    among: Role | None = Role.AFFECTED
    fates: tuple[Fate, ...] = ()
    as_cost: bool | None = None
    """None leaves it open, until the compiler has seen which step is meant."""

    @property
    def description(self) -> str:
        how = "for the cost" if self.as_cost else "by this effect"
        return phrase(self.filter, " or ".join(self.fates), how)


@dataclass(frozen=True)
class Assortment(Pick):
    """A pick whose cards must make up several parts, each card serving once."""

    parts: tuple[Pick, ...] = ()

    def __str__(self) -> str:
        joint = " and " if self.parts[0].least else " and/or "
        shares = (replace(part, least=max(1, part.least)) for part in self.parts)
        is_placed = self.parts[0].group.zones or self.group.among
        return phrase(
            f"({joint.join(map(str, shares))})",
            *self.group.filter.traits[1:],
            self.group.among and f"among {self.group.among}",
            not is_placed and f"in your {zones_in_words(self.group.zones)}",
        )


@dataclass(frozen=True)
class Including(Pick):
    wanted: Filter = Filter()  # noqa: RUF009

    def __str__(self) -> str:
        is_this = str(self.wanted) == Role.THIS
        return f"{super().__str__()}, including {self.wanted if is_this else a_or_an(self.wanted)}"


@dataclass(frozen=True)
class CountedPick(Pick):
    """A pick whose size is read from the duel."""

    amount: Amount = 1
    up_to: bool = False

    def __str__(self) -> str:
        bound = "up to" if self.up_to else "exactly"
        kind = phrase(self.group.description, self.alike and f"({self.alike})")
        return f"{kind}, {bound} as many as {self.amount}"


@dataclass(frozen=True)
class Totalling(Pick):
    """A pick whose stats must add up. For "or more", no card may be one too many."""

    stat: Stat = Stat.LEVEL
    relation: Relation = Relation.EXACTLY
    amount: Amount = 1

    def __str__(self) -> str:
        return f"{super().__str__()}, with a total {self.stat} of {self.relation} {self.amount}"


@dataclass(frozen=True)
class CountedTop(Top):
    amount: Amount = 1

    def __str__(self) -> str:
        return f"as many cards from the top of {self.whose.possessive} Deck as {self.amount}"


@dataclass(frozen=True)
class Rolled(Quantity):
    """The total of the dice, or the number of heads."""

    def __str__(self) -> str:
        return "the result"


@dataclass(frozen=True)
class Lots(Quantity):
    """How many whole lots of a size an amount makes."""

    amount: Amount
    size: int

    def __str__(self) -> str:
        return f"1 for every {self.size} in {self.amount}"


@dataclass(frozen=True)
class Shifted(Quantity):
    amount: Amount
    by: int

    def __str__(self) -> str:
        return f"{self.amount} {self.by:+}"


@dataclass(frozen=True)
class Sum(Quantity):
    amounts: tuple[Amount, ...]

    def __str__(self) -> str:
        return f"({' plus '.join(map(str, self.amounts))})"
