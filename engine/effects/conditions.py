"""When an effect applies: patterns of events, and tests of the duel as it stands."""

from dataclasses import dataclass

from engine.effects.nouns import Among, Amount, Cards, Filter, Group, Role, Trait
from engine.effects.words import (
    DAMAGE_STEP,
    BattleStep,
    Cause,
    Happening,
    Manner,
    Method,
    Phase,
    Relation,
    Who,
    Zone,
    a_or_an,
    either,
    methods_in_words,
    phrase,
    zones_in_words,
)

_MOVED: dict[Manner | None, str] = {
    Manner.DRAW: "is drawn",
    Manner.DESTROY: "is destroyed",
    Manner.TRIBUTE: "is Tributed",
    Manner.DISCARD: "is discarded",
    Manner.DETACH: "is detached",
    Manner.MATERIAL: "is used as material",
}
_PREDICATES = {
    Happening.SET: "is Set",
    Happening.FLIP: "is flipped face-up",
    Happening.ACTIVATE: "or its effect is activated",
    Happening.ATTACK: "declares an attack",
    Happening.ATTACKED: "is targeted for an attack",
    Happening.BATTLE_WON: "destroys a monster by battle",
    Happening.BATTLED: "has battled",
    Happening.DAMAGE: "inflicts damage",
    Happening.POSITION: "changes position",
    Happening.EQUIP: "is equipped",
    Happening.LIFE: "gives LP",
}


@dataclass(frozen=True)
class On:
    """A pattern of events. An empty field matches anything.

    `player` is who acted, or for a move whose card it was, or for damage who took it.
    """

    happening: Happening
    subject: Role | Filter | None = None
    player: Who = Who.BOTH
    origins: tuple[Zone, ...] = ()
    destinations: tuple[Zone, ...] = ()
    manner: Manner | None = None
    causes: tuple[Cause, ...] = ()
    details: tuple[str, ...] = ()
    """The Summoning methods, phases, positions or Damage Step timings; or CARD_ACTIVATION."""
    standing: tuple[Trait, ...] = ()
    """How the card stood on the field: for a move, just before it left."""
    other: Role | Filter | None = None
    """The other card involved: the foe, the monster that used it as material, or else the card
    whose effect did it."""
    agent: Who = Who.BOTH
    """Whose card did it."""
    unless: "On | None" = None
    owner: Who = Who.BOTH
    """Whose card it is, which is whose Deck, hand or GY it comes from or goes to."""
    at_once: int = 1
    """How many such events must come together."""
    provided: "Condition | None" = None
    """What must hold as the event happens."""

    def __str__(self) -> str:
        if self.happening in (Happening.PHASE, Happening.BATTLE_STEP):
            return f"{either(self.details)} of {self.player.possessive} turn comes"
        if self.happening is Happening.LIFE:
            return f"{self.player.does('gain')} LP"
        return phrase(
            _one(self.subject), self.standing and f"({phrase(*self.standing)})", self.predicate
        )

    @property
    def predicate(self) -> str:
        return phrase(
            self._verb(),
            self.origins and f"from the {zones_in_words(self.origins)}",
            self.destinations and f"to the {zones_in_words(self.destinations)}",
            self.causes and f"by {either(self.causes)}",
            self.other and f"involving {_one(self.other)}",
            self.agent is not Who.BOTH and f"because of {self.agent.possessive} card",
            self.player is not Who.BOTH and f"on {self.player.possessive} side",
            self.owner is not Who.BOTH and f"(being {self.owner.possessive} own)",
            self.at_once > 1 and f"({self.at_once} or more at once)",
            self.provided and f"while {self.provided}",
            self.unless and self.unless != RETURN and f"(unless it {self.unless.predicate})",
        )

    def _verb(self) -> str:
        if self.happening in (Happening.SUMMON, Happening.SUMMONING):
            verb = "is" if self.happening is Happening.SUMMON else "would be"
            return phrase(verb, methods_in_words(tuple(map(Method, self.details))), "Summoned")
        if self.happening is Happening.MOVE:
            purpose = self.details and f"for a {either(self.details)} Summon"
            return phrase(_MOVED.get(self.manner, "moves"), purpose)
        if CARD_ACTIVATION in self.details:
            return "is activated"
        verb = _PREDICATES.get(self.happening, self.happening)
        return phrase(verb, self.details and f"({either(self.details)})")


RETURN = On(Happening.MOVE, origins=(Zone.BANISHED,))
"""A banished card that goes back to the GY is not "sent" there, which goes without saying."""


def _one(card: Role | Filter | None) -> str:
    return card if isinstance(card, Role) else a_or_an(card or "card")


CARD_ACTIVATION = "card"
"""The detail of an event that activates a Spell or Trap Card itself, not just an effect."""

DIRECTLY = "directly"
"""The detail of an attack that has no target."""
ATTACKING = "attacking"
DEFENDING = "defending"
"""The details of a monster's part in a battle."""


class Condition:
    """Something that is true or false of the duel."""


@dataclass(frozen=True)
class Compare(Condition):
    left: Amount
    relation: Relation
    right: Amount

    def __str__(self) -> str:
        return f"{self.left} is {self.relation} {self.right}"


@dataclass(frozen=True)
class Exists(Condition):
    group: Group
    relation: Relation = Relation.AT_LEAST
    count: int = 1

    def __str__(self) -> str:
        if self.group.filter == Filter((Among(Role.THIS),)):
            return f"this card is in your {zones_in_words(self.group.zones)}"
        number = f"{self.relation} {self.count}" if self.count else "no"
        return f"there is {number} {self.group.description}"


@dataclass(frozen=True)
class Is(Condition):
    cards: Cards
    filter: Filter

    def __str__(self) -> str:
        return f"{self.cards} is {a_or_an(self.filter)}"


@dataclass(frozen=True)
class During(Condition):
    phases: tuple[Phase, ...] = ()
    whose: Who = Who.BOTH

    def __str__(self) -> str:
        return f"it is {self.whose.possessive} {either(self.phases) or 'turn'}"


@dataclass(frozen=True)
class InBattle(Condition):
    steps: tuple[BattleStep, ...] = DAMAGE_STEP

    def __str__(self) -> str:
        return f"it is {'the Damage Step' if self.steps == DAMAGE_STEP else either(self.steps)}"


@dataclass(frozen=True)
class Fighting(Condition):
    """A monster of yours is in the battle now under way. With no `foe`, a direct attack counts."""

    ours: Role | Filter
    foe: Filter | None = None
    attacking: bool | None = None
    directly: bool = False

    def __str__(self) -> str:
        verb = {None: "battling", True: "attacking", False: "being attacked by"}[self.attacking]
        ours = self.ours if isinstance(self.ours, Role) else f"your {self.ours}"
        foe = _one(self.foe) if self.foe else "directly" if self.directly else "anything"
        return f"{ours} is {verb} {foe}"


@dataclass(frozen=True)
class Answering(Condition):
    """The effect being answered targets one of these cards."""

    targets: Cards
    alone: bool = False

    def __str__(self) -> str:
        aim = f"a {self.targets.description}" if isinstance(self.targets, Group) else self.targets
        return f"that effect targets {aim}{' and nothing else' * self.alone}"


@dataclass(frozen=True)
class Excavated(Condition):
    def __str__(self) -> str:
        return "the resolving effect has excavated this card"


@dataclass(frozen=True)
class HostIn(Condition):
    """For an Equip Card that the rules have just taken off the field."""

    zone: Zone

    def __str__(self) -> str:
        return f"the monster it was equipped to has gone to the {self.zone}"


@dataclass(frozen=True)
class Happened(Condition):
    patterns: tuple[On, ...]
    times: int = 1

    def __str__(self) -> str:
        often = self.times > 1 and f"at least {self.times} times"
        return phrase("earlier this turn", either(self.patterns), often)


@dataclass(frozen=True)
class JustBegun(Happened):
    """No play has been made since the phase began."""

    patterns: tuple[On, ...] = tuple(
        On(each)
        for each in (
            Happening.PHASE,
            Happening.SUMMON,
            Happening.SET,
            Happening.ACTIVATE,
            Happening.POSITION,
        )
    )

    def __str__(self) -> str:
        return "nothing has been played in this phase"


@dataclass(frozen=True)
class InMaximumMode(Condition):
    def __str__(self) -> str:
        return "this card is in Maximum Mode"


@dataclass(frozen=True)
class WouldMove(Condition):
    """The effect being answered includes moving a card along one of these routes."""

    routes: tuple[tuple[Zone, Zone], ...]

    def __str__(self) -> str:
        routes = either(f"from the {origin} to the {goal}" for origin, goal in self.routes)
        return f"that effect can move a card {routes}"


@dataclass(frozen=True)
class Not(Condition):
    condition: Condition

    def __str__(self) -> str:
        test = self.condition
        if isinstance(test, During | InBattle):
            return str(test).replace("it is", "it is not", 1)
        return f"it is false that {test}"


@dataclass(frozen=True)
class AllOf(Condition):
    conditions: tuple[Condition, ...]

    def __str__(self) -> str:
        return " and ".join(map(str, self.conditions))


@dataclass(frozen=True)
class AnyOf(Condition):
    conditions: tuple[Condition, ...]

    def __str__(self) -> str:
        return f"(either {', or else '.join(map(str, self.conditions))})"
