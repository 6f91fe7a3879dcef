"""Which cards, and how many: traits, groups, selections and amounts."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, TypeAlias
from weakref import WeakKeyDictionary

from engine.effects.words import (
    EVERYWHERE,
    Aspect,
    Method,
    Position,
    Relation,
    Stat,
    Who,
    Zone,
    either,
    methods_in_words,
    phrase,
    zones_in_words,
)
from engine.facts import Category, Kind

ANY_NUMBER = 99


class Trait:
    """Something that is true or false of one card."""

    follows_noun: ClassVar[bool] = False


@dataclass(frozen=True)
class Filter:
    """The cards that have every one of some traits."""

    traits: tuple[Trait, ...] = ()

    def plus(self, *traits: Trait) -> "Filter":
        return Filter((*self.traits, *traits))

    @cached_property
    def verdicts(self) -> WeakKeyDictionary[object, bool] | None:
        """What it made of each card as printed; None if it reads more than the card."""
        return WeakKeyDictionary() if all(map(_is_intrinsic, self.traits)) else None

    def __str__(self) -> str:
        if self.traits == (Among(Role.THIS),):
            return str(Role.THIS)
        nouns = [trait for trait in self.traits if isinstance(trait, OfCategory)]
        before = [t for t in self.traits if not t.follows_noun and t not in nouns]
        after = [trait for trait in self.traits if trait.follows_noun]
        is_named = any(isinstance(t, Having) and t.aspect is Aspect.NAME for t in before)
        head = phrase(*dict.fromkeys(nouns)) or (not is_named and "card")
        return phrase(*dict.fromkeys(before), head, *dict.fromkeys(after))


@dataclass(frozen=True)
class OfCategory(Trait):
    categories: tuple[Category, ...]
    as_card: bool = field(default=False, compare=False)
    """Worded "Monster Card", which it still is while it counts as a Spell or Trap."""

    def __str__(self) -> str:
        return "/".join(self.categories).replace("Monster", "monster")


@dataclass(frozen=True)
class OfKind(Trait):
    kind: Kind

    def __str__(self) -> str:
        return self.kind


@dataclass(frozen=True)
class Having(Trait):
    """Of a given name, Type or Attribute."""

    aspect: Aspect
    value: str

    def __str__(self) -> str:
        return f'"{self.value}"' if self.aspect is Aspect.NAME else self.value


@dataclass(frozen=True)
class InArchetype(Trait):
    archetype: str

    def __str__(self) -> str:
        return f'"{self.archetype}"'


@dataclass(frozen=True)
class Measuring(Trait):
    """False of a card that lacks the stat: an Xyz Monster is not "Level 4 or lower"."""

    stat: Stat
    relation: Relation
    amount: "Amount"
    original: bool = False
    follows_noun = True

    def __str__(self) -> str:
        return f"with {'original ' * self.original}{self.stat} {self.relation} {self.amount}"


@dataclass(frozen=True)
class FaceUp(Trait):
    face_up: bool = True

    def __str__(self) -> str:
        return "face-up" if self.face_up else "face-down"


@dataclass(frozen=True)
class InPosition(Trait):
    position: Position

    def __str__(self) -> str:
        return self.position


@dataclass(frozen=True)
class SummonedBy(Trait):
    methods: tuple[Method, ...]

    def __str__(self) -> str:
        return phrase(methods_in_words(self.methods), "Summoned")


@dataclass(frozen=True)
class Sharing(Trait):
    aspect: Aspect | Stat
    cards: "Cards"
    differs: bool = False
    original: bool = False
    follows_noun = True

    def __str__(self) -> str:
        aspect = phrase(self.original and "original", self.aspect)
        if self.differs:
            return f"with a different {aspect} from {self.cards}"
        return f"with the same {aspect} as {self.cards}"


@dataclass(frozen=True)
class Among(Trait):
    cards: "Cards"
    follows_noun = True

    def __str__(self) -> str:
        if isinstance(self.cards, Group):
            return f"that is a {self.cards.description}"
        return f"that is {self.cards}"


@dataclass(frozen=True)
class Except(Trait):
    excluded: Filter
    follows_noun = True

    def __str__(self) -> str:
        return f"(except {self.excluded})"


@dataclass(frozen=True)
class Either(Trait):
    alternatives: tuple[Filter, ...]
    jointly: bool = field(default=False, compare=False)
    """Worded "and/or", which after "1" may mean one of each."""
    listed: bool = field(default=False, compare=False)
    """Worded "and", which in a condition means one of each."""

    def __str__(self) -> str:
        return f"({either(str(each).removesuffix(' card') for each in self.alternatives)})"


def _is_intrinsic(trait: Trait) -> bool:
    match trait:
        case Except(excluded):
            return excluded.verdicts is not None
        case Either(alternatives):
            return all(each.verdicts is not None for each in alternatives)
        case Measuring(amount=amount):
            return isinstance(amount, int)
    return isinstance(trait, OfCategory | OfKind | Having | InArchetype)


ANY_CARD = Filter()
MONSTER = Filter((OfCategory((Category.MONSTER,)),))


class Role(StrEnum):
    """Cards that an effect knows without choosing them."""

    THIS = "this card"
    TARGETS = "the target(s)"
    PAID = "the card(s) used for the cost"
    AFFECTED = "the card(s) just affected"
    EVENT = "the card(s) that set this off"
    EXCAVATED = "the excavated card(s)"
    EQUIPPED = "the monster this card is attached to"
    MATERIALS = "this card's materials"
    ATTACKER = "the attacking monster"
    DEFENDER = "the attack target"
    BATTLING = "your battling monster"
    FOE = "your opponent's battling monster"
    # Pronouns, which the compiler replaces with one of the above.
    IT = "it"
    THAT = "that card"


@dataclass(frozen=True)
class Group:
    """Every card that fits a filter, in some zones or else among the cards of a role."""

    filter: Filter = ANY_CARD
    zones: tuple[Zone, ...] = ()
    whose: Who = Who.YOU
    among: Role | None = None

    @property
    def description(self) -> str:
        if self.among:
            return f"{self.filter} among {self.among}"
        if self.zones in ((), EVERYWHERE):
            return str(self.filter)
        where = zones_in_words(self.zones)
        return f"{self.filter} {'on' if where == 'field' else 'in'} {self.whose.possessive} {where}"

    def __str__(self) -> str:
        return f"every {self.description}"


@dataclass(frozen=True)
class Likeness:
    """How several cards must compare with one another."""

    feature: Aspect | Stat
    same: bool

    def __str__(self) -> str:
        return f"{'all with the same' if self.same else 'each with a different'} {self.feature}"


@dataclass(frozen=True)
class Pick:
    """Some cards of a group, chosen when the step is carried out."""

    group: Group
    least: int = 1
    most: int = 1
    chooser: Who = Who.YOU
    at_random: bool = False
    alike: Likeness | None = None

    def __str__(self) -> str:
        return phrase(
            count_in_words(self.least, self.most),
            self.at_random and "random",
            self.group.description,
            self.alike and f"({self.alike})",
            self.chooser is Who.OPPONENT and "(your opponent's choice)",
        )


@dataclass(frozen=True)
class Top:
    count: int
    whose: Who = Who.YOU

    def __str__(self) -> str:
        cards = "card" if self.count == 1 else f"{self.count} cards"
        return f"the top {cards} of {self.whose.possessive} Deck"


Cards: TypeAlias = Role | Group | Pick | Top


class Quantity:
    """A number that is read from the duel."""


Amount: TypeAlias = int | Quantity


@dataclass(frozen=True)
class Count(Quantity):
    group: Group

    def __str__(self) -> str:
        return f"the count of {self.group}"


@dataclass(frozen=True)
class CountAlike(Quantity):
    """The size of the largest set within a group that meets a likeness."""

    group: Group
    alike: Likeness

    def __str__(self) -> str:
        return f"the count of {self.group} ({self.alike})"


@dataclass(frozen=True)
class Difference(Quantity):
    first: Amount
    second: Amount

    def __str__(self) -> str:
        return f"the difference between {self.first} and {self.second}"


@dataclass(frozen=True)
class StatOf(Quantity):
    """The total of a stat over some cards."""

    stat: Stat
    cards: Cards
    original: bool = False

    def __str__(self) -> str:
        total = isinstance(self.cards, Group) and "total"
        return phrase("the", total, self.original and "original", self.stat, "of", self.cards)


@dataclass(frozen=True)
class LifeOf(Quantity):
    who: Who

    def __str__(self) -> str:
        return f"{self.who.possessive} LP"


@dataclass(frozen=True)
class CountersOn(Quantity):
    counter: str
    cards: Cards

    def __str__(self) -> str:
        return f"the number of {self.counter} Counters on {self.cards}"


@dataclass(frozen=True)
class Scaled(Quantity):
    amount: Amount
    times: int = 1
    over: int = 1

    def __str__(self) -> str:
        return phrase(
            self.amount, self.times != 1 and f"x {self.times}", self.over != 1 and f"/ {self.over}"
        )


def count_in_words(least: int, most: int) -> str:
    if least == most:
        return str(least)
    return f"{least} or more" if most >= ANY_NUMBER else f"{least} to {most}"
