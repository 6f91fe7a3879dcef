"""The game's vocabulary, shared by the effect language and the board."""

import operator
from collections.abc import Iterable
from enum import IntEnum, StrEnum


class Zone(IntEnum):
    DECK = 0
    HAND = 1
    MONSTER = 2
    SPELL = 3
    FIELD = 4
    PENDULUM = 5
    GRAVEYARD = 6
    BANISHED = 7
    EXTRA = 8
    MATERIAL = 9
    """Under an Xyz Monster, or beside the centre of a monster in Maximum Mode."""
    NOWHERE = 10
    """Where a Token is once it has left the field."""
    TERRAIN = 11
    """Beneath the Main Monster Zones, in their order."""
    ASIDE = 12
    """Beside the field, where a Unique Terrain or a Symbol stays for the whole duel."""

    def __str__(self) -> str:
        return _ZONE_NAMES[self]


_ZONE_NAMES = (
    "Deck",
    "hand",
    "Monster Zone",
    "Spell & Trap Zone",
    "Field Zone",
    "Pendulum Zone",
    "GY",
    "banishment",
    "Extra Deck",
    "materials",
    "nowhere",
    "Terrain",
    "side of the field",
)
ON_FIELD = (Zone.MONSTER, Zone.SPELL, Zone.FIELD, Zone.PENDULUM)
FIXTURES = (Zone.TERRAIN, Zone.ASIDE)
"""No card enters or leaves these once the duel has begun."""
EVERYWHERE = tuple(zone for zone in Zone if zone not in FIXTURES)


class Who(StrEnum):
    """A player, as seen from the controller of an effect."""

    YOU = "you"
    OPPONENT = "your opponent"
    BOTH = "each player"

    def seats(self, you: int) -> tuple[int, ...]:
        if self is Who.YOU:
            return (you,)
        return (1 - you,) if self is Who.OPPONENT else (you, 1 - you)

    @property
    def possessive(self) -> str:
        return {Who.YOU: "your", Who.OPPONENT: "your opponent's", Who.BOTH: "either player's"}[self]

    def does(self, verb: str) -> str:
        return f"you {verb}" if self is Who.YOU else f"{self} {verb}s"


class Phase(StrEnum):
    DRAW = "Draw Phase"
    STANDBY = "Standby Phase"
    MAIN_1 = "Main Phase 1"
    BATTLE = "Battle Phase"
    MAIN_2 = "Main Phase 2"
    END = "End Phase"


MAIN_PHASES = (Phase.MAIN_1, Phase.MAIN_2)


class Edge(StrEnum):
    """Timings that are announced like a phase, if some card waits for them."""

    BATTLE_START = "the start of the Battle Phase"
    BATTLE_END = "the end of the Battle Phase"


class BattleStep(StrEnum):
    DECLARED = "the Battle Step"
    START = "the start of the Damage Step"
    BEFORE = "the time before damage calculation"
    CALCULATION = "damage calculation"
    AFTER = "the time after damage calculation"
    END = "the end of the Damage Step"


DAMAGE_STEP = tuple(BattleStep)[1:]


class Position(StrEnum):
    ATTACK = "Attack Position"
    DEFENSE = "Defense Position"
    SET = "face-down Defense Position"


class Method(StrEnum):
    """How a monster is Summoned. SPECIAL is a Special Summon of no narrower kind."""

    NORMAL = "Normal"
    TRIBUTE = "Tribute"
    FLIP = "Flip"
    SPECIAL = "Special"
    FUSION = "Fusion"
    RITUAL = "Ritual"
    SYNCHRO = "Synchro"
    XYZ = "Xyz"
    PENDULUM = "Pendulum"
    LINK = "Link"
    MAXIMUM = "Maximum"
    ALTER = "Alter"

    @property
    def family(self) -> tuple["Method", ...]:
        """Every method that counts as this one: a Tribute Summon is a Normal Summon."""
        if self is Method.NORMAL:
            return (Method.NORMAL, Method.TRIBUTE)
        return SPECIAL_METHODS if self is Method.SPECIAL else (self,)


SPECIAL_METHODS = tuple(Method)[3:]


class Manner(StrEnum):
    """The verb by which a card moves. Effects care: a Tributed card was not destroyed."""

    MOVE = "move"
    DRAW = "draw"
    DESTROY = "destroy"
    TRIBUTE = "Tribute"
    DISCARD = "discard"
    DETACH = "detach"
    MATERIAL = "use as material"


class Cause(StrEnum):
    RULE = "the rules"
    BATTLE = "battle"
    EFFECT = "a card effect"
    COST = "a cost"
    MANUAL = "hand"


class Happening(StrEnum):
    """The kinds of event."""

    TURN = "turn"
    PHASE = "phase"
    MOVE = "move"
    SET = "set"
    SUMMONING = "summoning"
    """A Summon has been declared and can still be negated."""
    SUMMON = "summon"
    FLIP = "flip"
    POSITION = "position"
    CONTROL = "control"
    EQUIP = "equip"
    COUNTER = "counter"
    REVEAL = "reveal"
    SHUFFLE = "shuffle"
    TOSS = "toss"
    ACTIVATE = "activate"
    RESOLVE = "resolve"
    NEGATE = "negate"
    ATTACK = "attack"
    ATTACKED = "attacked"
    REPLAY = "replay"
    BATTLE_STEP = "battle_step"
    BATTLED = "battled"
    """Damage calculation was made, for a direct attack too."""
    BATTLE_WON = "battle_won"
    DAMAGE = "damage"
    LIFE = "life"
    RULING = "ruling"
    """A rule acted by itself. The detail is the log's line."""
    END = "end"


class Stat(StrEnum):
    ATK = "ATK"
    DEF = "DEF"
    LEVEL = "Level"
    RANK = "Rank"
    LINK = "Link Rating"
    SCALE = "Pendulum Scale"


class Aspect(StrEnum):
    NAME = "name"
    RACE = "Type"
    ATTRIBUTE = "Attribute"


class Relation(StrEnum):
    EXACTLY = "exactly"
    AT_MOST = "at most"
    AT_LEAST = "at least"
    BELOW = "less than"
    ABOVE = "more than"

    def holds(self, left: int, right: int) -> bool:
        return bool(_OPERATORS[self](left, right))


_OPERATORS = {
    Relation.EXACTLY: operator.eq,
    Relation.AT_MOST: operator.le,
    Relation.AT_LEAST: operator.ge,
    Relation.BELOW: operator.lt,
    Relation.ABOVE: operator.gt,
}


def either(items: Iterable[object]) -> str:
    return " or ".join(map(str, items))


def counted(number: object, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def a_or_an(words: object) -> str:
    text = str(words)
    article = "an" if text.lstrip('("').upper().startswith(tuple("AEIO")) else "a"
    return f"{article} {text}"


def phrase(*parts: object) -> str:
    """The parts that are present, with spaces between."""
    return " ".join(str(part) for part in parts if part)


def zones_in_words(zones: tuple[Zone, ...]) -> str:
    if set(ON_FIELD) <= set(zones):
        return either([*(zone for zone in zones if zone not in ON_FIELD), "field"])
    return either(zones)


def methods_in_words(methods: tuple[Method, ...]) -> str:
    if set(methods) == set(Method):
        return ""
    implied = {narrower for method in methods for narrower in method.family[1:]}
    return either(method for method in methods if method not in implied)
