"""What stays true for a while: changed stats, abilities, locks and permissions.

The same value serves a Continuous Effect and, through `steps.Apply`, an effect that lingers.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.effects.nouns import ANY_CARD, MONSTER, Amount, Cards, Filter
from engine.effects.words import Aspect, Stat, Who, Zone, phrase, zones_in_words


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

    def __str__(self) -> str:
        verb = "becomes" if self.sets else "changes by"
        return f"the {'/'.join(self.stats)} of {self.cards} {verb} {self.amount}"


@dataclass(frozen=True)
class Becomes(OnCards):
    aspect: Aspect
    value: str

    def __str__(self) -> str:
        return f"the {self.aspect} of {self.cards} becomes {self.value}"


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
    UNTARGETABLE = "cannot be targeted by the opponent's card effects"
    NEGATED = "has its effects negated"
    SUBSTITUTE = "is destroyed in place of the monster it is equipped to"
    BANISHED_ON_LEAVING = "is banished when it leaves the field"


@dataclass(frozen=True)
class Grant(OnCards):
    ability: Ability

    def __str__(self) -> str:
        return f"{self.cards} {self.ability}"


class Deed(StrEnum):
    NORMAL_SUMMON = "Normal Summon"
    FLIP_SUMMON = "Flip Summon"
    SPECIAL_SUMMON = "Special Summon"
    SET = "Set"
    ACTIVATE = "activate (or use an effect of)"
    ATTACK = "attack with"
    BATTLE_PHASE = "conduct the Battle Phase"
    ADD_TO_HAND = "draw or add to the hand"
    TAKE_BATTLE_DAMAGE = "take battle damage"


@dataclass(frozen=True)
class Lock(Static):
    """A player cannot do something with the cards that fit a filter."""

    who: Who
    deed: Deed
    filter: Filter = ANY_CARD
    origins: tuple[Zone, ...] = ()

    def __str__(self) -> str:
        takes_object = self.deed not in (Deed.BATTLE_PHASE, Deed.TAKE_BATTLE_DAMAGE)
        return phrase(
            f"{self.who} cannot {self.deed}",
            takes_object and f"any {self.filter}",
            self.origins and f"from the {zones_in_words(self.origins)}",
        )


@dataclass(frozen=True)
class ExtraNormalSummon(Static):
    """A player gains only one of these in a turn, however many are in force."""

    filter: Filter = MONSTER

    def __str__(self) -> str:
        return f"you can Normal Summon 1 {self.filter} besides your Normal Summon or Set"


@dataclass(frozen=True)
class Victory(Static):
    def __str__(self) -> str:
        return "you win the Duel"
