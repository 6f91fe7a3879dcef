"""What stays true for a while: changed stats, abilities, locks and permissions.

The same value serves a Continuous Effect and, through `steps.Apply`, an effect that lingers.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.effects.nouns import ANY_CARD, MONSTER, Amount, Cards, Filter
from engine.effects.words import (
    EVERYWHERE,
    Aspect,
    Cause,
    Method,
    Stat,
    Who,
    Zone,
    counted,
    either,
    phrase,
    zones_in_words,
)


class Static:
    """Something that holds for as long as it is in force."""


@dataclass(frozen=True)
class OnCards(Static):
    """A static that is about cards, not players."""

    cards: Cards


@dataclass(frozen=True)
class Modify(OnCards):
    stats: tuple[Stat, ...]
    amount: Amount
    sets: bool = False
    """The stat becomes the amount instead of changing by it."""
    original: bool = False
    percent: bool = False
    """The stat becomes that percentage of itself."""
    exact: bool = False
    """It applies only to a card that has that much to lose."""
    ceiling: int | None = None

    def __str__(self) -> str:
        verb = "becomes" if self.sets else "changes by"
        stats = phrase(self.original and "original", "/".join(self.stats))
        return phrase(
            f"the {stats} of {self.cards} {verb}",
            self.exact and "exactly",
            f"{self.amount}{'%' * self.percent}",
            self.ceiling and f"(to at most {self.ceiling})",
        )


@dataclass(frozen=True)
class Switch(OnCards):
    def __str__(self) -> str:
        return f"the ATK and DEF of {self.cards} are switched"


@dataclass(frozen=True)
class Becomes(OnCards):
    aspect: Aspect
    value: str

    def __str__(self) -> str:
        return f"the {self.aspect} of {self.cards} becomes {self.value}"


@dataclass(frozen=True)
class Mirrors(OnCards):
    """What `Becomes` once an effect resolves, and the value can be read from another card."""

    aspect: Aspect
    model: Cards
    original: bool = False

    def __str__(self) -> str:
        value = phrase("the", self.original and "original", self.aspect, "of", self.model)
        return f"the {self.aspect} of {self.cards} becomes {value}"


class Ability(StrEnum):
    PIERCING = "inflicts piercing battle damage"
    DIRECT_ATTACK = "can attack directly"
    SECOND_ATTACK = "can make a second attack in each Battle Phase"
    CANNOT_ATTACK = "cannot attack"
    CANNOT_ATTACK_DIRECTLY = "cannot attack directly"
    CANNOT_BE_ATTACKED = "cannot be targeted for attacks"
    CANNOT_CHANGE_POSITION = "cannot change its battle position"
    CANNOT_BE_TRIBUTED = "cannot be Tributed"
    CANNOT_BE_TRIBUTE_SUMMON_FODDER = "cannot be Tributed for a Tribute Summon"
    SURVIVES_BATTLE = "cannot be destroyed by battle"
    SURVIVES_EFFECTS = "cannot be destroyed by card effects"
    SURVIVES_OPPOSING_EFFECTS = "cannot be destroyed by the opponent's card effects"
    SURVIVES_OPPOSING_TRAPS = "cannot be destroyed by the opponent's Trap effects"
    SURVIVES_OPPOSING_SPELLS = "cannot be destroyed by the opponent's Spell effects"
    SURVIVES_OPPOSING_MONSTERS = "cannot be destroyed by the opponent's monster effects"
    ATTACKS_ALL = "can attack each opposing monster once"
    SHIELDS_CONTROLLER = "lets its controller take no damage from its battles"
    HARMLESS = "inflicts no battle damage"
    HALF_DAMAGE = "inflicts half battle damage"
    DOUBLE_DAMAGE = "inflicts double battle damage"
    ATTACKS_IN_DEFENSE = "can attack while in face-up Defense Position"
    STRIKES_WITH_DEF = "uses its DEF when it attacks in Defense Position"
    TUNER = "is treated as a Tuner"
    UNTARGETABLE = "cannot be targeted by the opponent's card effects"
    NEGATED = "has its effects negated"
    CANNOT_ACTIVATE = "cannot activate its effects"
    SUBSTITUTE = "is destroyed in place of the monster it is equipped to"
    BANISHED_ON_LEAVING = "is banished when it leaves the field"
    BURIED_ON_LEAVING = "goes to the bottom of the Deck when it leaves the field"
    MUST_ATTACK = "must attack if able"


@dataclass(frozen=True)
class Grant(OnCards):
    ability: Ability

    def __str__(self) -> str:
        return f"{self.cards} {self.ability}"


@dataclass(frozen=True)
class Blanket(Static):
    """A grant that an effect leaves on a whole group, so that it reaches cards that come later."""

    grant: Grant

    def __str__(self) -> str:
        return f"{self.grant} (later ones too)"


@dataclass(frozen=True)
class Attacks(OnCards):
    times: int
    only_on_monsters: bool = False

    def __str__(self) -> str:
        where = " on monsters" * self.only_on_monsters
        return f"{self.cards} can make {self.times} attacks{where} in each Battle Phase"


@dataclass(frozen=True)
class MoreAttacks(OnCards):
    """What becomes `Attacks` once an effect resolves, and the number is known."""

    amount: Amount

    def __str__(self) -> str:
        return f"{self.cards} gains as many further attacks as {self.amount}"


@dataclass(frozen=True)
class DoubleTribute(OnCards):
    summoned: Filter
    face_up_only: bool = False

    def __str__(self) -> str:
        deed = "Summon" if self.face_up_only else "Summon or Set"
        return f"{self.cards} can count as 2 Tributes to {deed} a {self.summoned}"


@dataclass(frozen=True)
class Unaffected(OnCards):
    """By the effects of other cards that fit a filter."""

    sources: Filter = ANY_CARD
    whose: Who = Who.BOTH
    only_activated: bool = False

    def __str__(self) -> str:
        effects = phrase(self.only_activated and "activated", "effects")
        sources = f"{self.whose.possessive} other {self.sources}"
        return f"{self.cards} is unaffected by the {effects} of {sources}"


@dataclass(frozen=True)
class Untargetable(OnCards):
    sources: Filter = ANY_CARD
    whose: Who = Who.BOTH

    def __str__(self) -> str:
        return f"{self.cards} cannot be targeted by {self.whose.possessive} {self.sources} effects"


@dataclass(frozen=True)
class Indestructible(OnCards):
    sources: Filter = ANY_CARD
    whose: Who = Who.BOTH

    def __str__(self) -> str:
        return f"{self.cards} cannot be destroyed by {self.whose.possessive} {self.sources} effects"


@dataclass(frozen=True)
class Endures(OnCards):
    """Each of the cards has its own count."""

    causes: tuple[Cause, ...]
    times: int = 1
    agent: Who = Who.BOTH
    """Whose effects it answers."""

    def __str__(self) -> str:
        return phrase(
            f"{self.cards} escapes being destroyed by {either(self.causes)}",
            self.agent is Who.OPPONENT and "(only your opponent's effects)",
            f"{counted(self.times, 'time')} a turn",
        )


@dataclass(frozen=True)
class NotMaterial(OnCards):
    methods: tuple[Method, ...]
    unless_for: Filter | None = None

    def __str__(self) -> str:
        return phrase(
            f"{self.cards} cannot be {either(self.methods)} Material",
            self.unless_for and f"except for a {self.unless_for}",
        )


class Deed(StrEnum):
    NORMAL_SUMMON = "Normal Summon"
    FLIP_SUMMON = "Flip Summon"
    SPECIAL_SUMMON = "Special Summon"
    SET = "Set"
    ACTIVATE = "activate (or use an effect of)"
    ATTACK = "attack with"
    ATTACK_DIRECTLY = "attack directly with"
    BATTLE_PHASE = "conduct the Battle Phase"
    ATTACK_WITH_ANOTHER = "attack with a second monster"
    NORMAL_DRAW = "make the normal draw"
    DRAW_BY_EFFECT = "draw by a card effect"
    SEARCH = "add to the hand, other than by drawing,"
    BANISH = "banish"
    ADD_TO_HAND = "draw or add to the hand"
    TAKE_BATTLE_DAMAGE = "take battle damage"
    TAKE_EFFECT_DAMAGE = "take effect damage"
    TAKE_FULL_EFFECT_DAMAGE = "take more than half of any effect damage"
    TAKE_FULL_BATTLE_DAMAGE = "take more than half of any battle damage"

    @property
    def takes_object(self) -> bool:
        whole = (Deed.BATTLE_PHASE, Deed.ATTACK_WITH_ANOTHER, Deed.NORMAL_DRAW)
        return self not in whole and not self.startswith("take")


@dataclass(frozen=True)
class Lock(Static):
    """A player cannot do something with the cards that fit a filter."""

    who: Who
    deed: Deed
    filter: Filter = ANY_CARD
    origins: tuple[Zone, ...] = ()
    further_deeds: tuple[Deed, ...] = ()
    methods: tuple[Method, ...] = ()
    """If any are given, only these kinds of Summon are barred."""

    def bars(self, deed: Deed, method: Method | None = None) -> bool:
        is_named = deed is self.deed or deed in self.further_deeds
        return is_named and (not self.methods or method in self.methods)

    def __str__(self) -> str:
        return phrase(
            f"{self.who} cannot {either((self.deed, *self.further_deeds))}",
            self.deed.takes_object and f"any {self.filter}",
            self.origins and self._origins_in_words(),
            self.methods and f"by {either(self.methods)} Summon",
        )

    def _origins_in_words(self) -> str:
        spared = tuple(zone for zone in EVERYWHERE if zone not in self.origins)
        if Zone.NOWHERE in self.origins:
            return f"other than from the {zones_in_words(spared)}"
        return f"from the {zones_in_words(self.origins)}"


@dataclass(frozen=True)
class ExtraNormalSummon(Static):
    """A player gains only one of these in a turn, however many are in force."""

    filter: Filter = MONSTER

    def __str__(self) -> str:
        return f"you can Normal Summon 1 {self.filter} besides your Normal Summon or Set"


@dataclass(frozen=True)
class NormalSummons(Static):
    """The most that any of these allows is the player's limit for the turn."""

    total: int

    def __str__(self) -> str:
        return f"you can Normal Summon or Set {self.total} times in a turn"


@dataclass(frozen=True)
class BanishedInstead(Static):
    filter: Filter = ANY_CARD
    origins: tuple[Zone, ...] = ()
    whose: Who = Who.BOTH
    """Whose GY."""

    def __str__(self) -> str:
        origin = self.origins and f"from the {zones_in_words(self.origins)}"
        goal = f"to {self.whose.possessive} GY is banished instead"
        return phrase(f"any {self.filter} that would go", origin, goal)


@dataclass(frozen=True)
class SetsAsSpell(Static):
    def __str__(self) -> str:
        return "you can Set this card from your hand as a Spell"


@dataclass(frozen=True)
class Victory(Static):
    def __str__(self) -> str:
        return "you win the Duel"
