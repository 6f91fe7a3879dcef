"""What an effect does, one step at a time. Costs are steps too."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from engine.effects.conditions import Condition
from engine.effects.nouns import Amount, Cards, Filter, Group, Pick, Role
from engine.effects.statics import Static
from engine.effects.words import (
    Manner,
    Method,
    Phase,
    Position,
    Who,
    Zone,
    counted,
    phrase,
    zones_in_words,
)
from engine.facts import CardFacts, Kind


class Step:
    """One thing that an effect does. It succeeds or fails, and may leave cards "affected"."""

    @property
    def inner(self) -> tuple["Step", ...]:
        return ()


Steps = tuple[Step, ...]


def steps_in_words(steps: Steps) -> str:
    return "; ".join(map(str, steps))


def every_step(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from every_step(step.inner)


class Placing(StrEnum):
    PLAIN = ""
    TOP = "on top"
    BACK_ON_TOP = "on top, in the same order"
    BOTTOM = "on the bottom"
    FACE_DOWN = "face-down"
    FACE_UP = "face-up"


@dataclass(frozen=True)
class Move(Step):
    """Add, send, destroy, discard, Tribute, banish, return or shuffle: all one operation."""

    cards: Cards
    to: Zone
    manner: Manner = Manner.MOVE
    placing: Placing = Placing.PLAIN

    def __str__(self) -> str:
        if self.manner is Manner.MOVE:
            return phrase(f"move {self.cards} to the {self.to}", self.placing)
        elsewhere = self.to is not Zone.GRAVEYARD and f"and move it to the {self.to}"
        return phrase(self.manner, self.cards, elsewhere)


@dataclass(frozen=True)
class Draw(Step):
    count: Amount
    who: Who = Who.YOU

    def __str__(self) -> str:
        if isinstance(self.count, int):
            return f"{self.who.does('draw')} {counted(self.count, 'card')}"
        return f"{self.who.does('draw')} as many cards as {self.count}"


@dataclass(frozen=True)
class DrawUpTo(Draw):
    """`count` is the size of hand to reach."""

    def __str__(self) -> str:
        return f"{self.who.does('draw')} up to a hand of {self.count}"


@dataclass(frozen=True)
class ShuffleDeck(Step):
    def __str__(self) -> str:
        return "shuffle your Deck"


@dataclass(frozen=True)
class Reveal(Step):
    """Show cards. Those from the top of the Deck are then the excavated cards."""

    cards: Cards
    privately: bool = False

    def __str__(self) -> str:
        return f"{'look at' if self.privately else 'reveal'} {self.cards}"


@dataclass(frozen=True)
class Target(Step):
    cards: Cards
    spares_paid: bool = False

    def __str__(self) -> str:
        return phrase(f"target {self.cards}", self.spares_paid and "(not one used for the cost)")


@dataclass(frozen=True)
class Choose(Step):
    """Pick cards for later steps, which know them as the targets. It is not targeting."""

    cards: Cards
    may_target: bool = False
    """The older word "select", which does target when it opens an effect."""

    def __str__(self) -> str:
        return f"choose {self.cards} as the target(s), without targeting"


class LifeChange(StrEnum):
    DAMAGE = "take"
    GAIN = "gain"
    LOSE = "lose"
    PAY = "pay"


@dataclass(frozen=True)
class Life(Step):
    change: LifeChange
    amount: Amount
    who: Who = Who.YOU

    def __str__(self) -> str:
        unit = "damage" if self.change is LifeChange.DAMAGE else "LP"
        if isinstance(self.amount, int):
            return f"{self.who.does(self.change)} {self.amount} {unit}"
        return f"{self.who.does(self.change)} {unit} equal to {self.amount}"


@dataclass(frozen=True)
class SpecialSummon(Step):
    cards: Cards
    position: Position | None = None
    to_linked_zone: bool = False
    side: Who = Who.YOU
    method: Method = Method.SPECIAL
    """What the text says to treat the Summon as."""
    ignores_conditions: bool = False
    on_top_of: Cards | None = None
    """A monster that becomes its material, along with that monster's own."""
    pointer: Cards | None = None
    """Whose arrows `to_linked_zone` is about, if not this card's."""
    to_extra_zone: bool = False

    def __str__(self) -> str:
        several = type(self.pointer) is Group
        pointer = f"a {self.pointer}".replace("every ", "", 1) if several else self.pointer
        pointer = pointer or Role.THIS
        return phrase(
            f"Special Summon {self.cards}",
            self.position and f"in {self.position}",
            self.to_linked_zone and f"to a zone {pointer} points to",
            self.to_extra_zone and "to an Extra Monster Zone",
            self.side is Who.OPPONENT and "to your opponent's field",
            self.on_top_of and f"on top of {self.on_top_of}",
            self.method is not Method.SPECIAL and f"as a {self.method} Summon",
            self.ignores_conditions and "ignoring its Summoning conditions",
        )


def _monster_in_words(facts: CardFacts) -> str:
    stats = f"ATK {facts.atk or 0}/DEF {facts.defense or 0}"
    tuner = "Tuner/" * (Kind.TUNER in facts.kinds)
    return f"({facts.race}/{tuner}{facts.attribute}/Level {facts.level}/{stats})"


@dataclass(frozen=True)
class SummonTokens(Step):
    token: CardFacts
    count: int = 1
    position: Position | None = None
    side: Who = Who.YOU
    statics: tuple[Static, ...] = ()
    """What holds for as long as a Token is on the field."""
    fewest: int | None = None
    """How few will do, when there is no room for all. None needs them all."""

    def __str__(self) -> str:
        return phrase(
            "Special Summon",
            self.fewest and "as many as fit of",
            f'{self.count} "{self.token.name}" {_monster_in_words(self.token)}',
            f"to {self.side.possessive} field",
            self.position and f"in {self.position}",
            *(f"(while it is there, {static})" for static in self.statics),
        )


@dataclass(frozen=True)
class SummonAsMonster(Step):
    """This Trap becomes a Trap Monster."""

    form: CardFacts
    position: Position | None = None
    still_a_trap: bool = True

    def __str__(self) -> str:
        return phrase(
            f"Special Summon this card as a monster {_monster_in_words(self.form)}",
            self.position and f"in {self.position}",
            self.still_a_trap and "that is still a Trap",
        )


@dataclass(frozen=True)
class SummonWithMaterials(Step):
    """A Fusion, Ritual, Synchro, Xyz or Link Summon by an effect."""

    method: Method
    monster: Filter
    materials: Group
    materials_to: Zone = Zone.GRAVEYARD
    manner: Manner = Manner.MATERIAL
    exact_levels: bool = False
    demand: Pick | None = None
    """What the effect itself asks of the materials, beyond the monster's own line."""
    origins: tuple[Zone, ...] = (Zone.HAND, Zone.EXTRA)
    position: Position | None = None
    placing: Placing = Placing.PLAIN
    spares: Group | None = None
    """Further monsters that can serve, by being banished."""

    def __str__(self) -> str:
        levels = "exactly" if self.exact_levels else "at least"
        return phrase(
            f"{self.method} Summon 1 {self.monster}",
            Zone.EXTRA not in self.origins and f"from your {zones_in_words(self.origins)}",
            self.position and f"in {self.position}",
            f"using {self.demand or f'any {self.materials.description}'}",
            self.spares and f"and/or banishing any {self.spares.description}",
            self.method is Method.RITUAL and f"whose Levels total {levels} its Level",
            f"(the materials go to the {self.materials_to})",
        )


@dataclass(frozen=True)
class SetCard(Step):
    cards: Cards
    is_ready: bool = False

    def __str__(self) -> str:
        return phrase("Set", self.cards, self.is_ready and "(it can be activated this turn)")


def time_in_words(phase: Phase, whose: Who, not_this_turn: bool) -> str:
    return phrase(f"{whose.possessive} next {phase}", not_this_turn and "after this turn")


@dataclass(frozen=True)
class ChangePosition(Step):
    cards: Cards
    position: Position | None = None
    """None swaps Attack and Defense Position."""

    def __str__(self) -> str:
        return f"change {self.cards} to {self.position or 'the other battle position'}"


@dataclass(frozen=True)
class Equip(Step):
    cards: Cards
    to: Cards
    gives: tuple[Static, ...] = ()
    """What holds of the monster for as long as the card stays equipped."""

    def __str__(self) -> str:
        gifts = (f"(while it is there, {each})" for each in self.gives)
        return phrase(f"equip {self.cards} to {self.to}", *gifts)


@dataclass(frozen=True)
class Attach(Step):
    cards: Cards
    to: Cards = Role.THIS

    def __str__(self) -> str:
        return f"attach {self.cards} to {self.to} as material"


@dataclass(frozen=True)
class Counters(Step):
    cards: Cards
    counter: str
    change: int
    limit: int | None = None

    def __str__(self) -> str:
        verb, place = ("place", "on") if self.change > 0 else ("remove", "from")
        counters = counted(abs(self.change), phrase(self.counter, "Counter"))
        return phrase(
            f"{verb} {counters} {place} {self.cards}",
            self.limit and f"(at most {self.limit})",
        )


class Until(StrEnum):
    FOREVER = "from now on"
    END_OF_BATTLE = "until the end of this battle"
    END_OF_TURN = "until the end of this turn"
    END_OF_NEXT_TURN = "until the end of the next turn"
    END_OF_OPPONENTS_NEXT_TURN = "until the end of your opponent's next turn"
    END_OF_OPPONENTS_TURN = "until the end of your opponent's turn"
    END_OF_YOUR_NEXT_TURN = "until the end of your next turn"
    END_OF_YOUR_TURN = "until the end of your turn"
    YOUR_NEXT_TURN = "until your next turn"


@dataclass(frozen=True)
class Apply(Step):
    static: Static
    until: Until = Until.FOREVER
    tether: Cards | None = None
    """It also ends when these cards are no longer face-up where they are."""

    def __str__(self) -> str:
        return phrase(f"{self.static}, {self.until}", self.tether and f"while {self.tether} stays")


@dataclass(frozen=True)
class TakeControl(Step):
    cards: Cards
    until: Until = Until.FOREVER

    def __str__(self) -> str:
        return f"take control of {self.cards}, {self.until}"


class Negatable(StrEnum):
    ACTIVATION = "activation"
    EFFECT = "effect"
    ATTACK = "attack"
    SUMMON = "Summon"
    SUMMON_OR_ACTIVATION = "Summon or activation"


@dataclass(frozen=True)
class Negate(Step):
    what: Negatable

    def __str__(self) -> str:
        return f"negate the {self.what}"


@dataclass(frozen=True)
class EndBattlePhase(Step):
    def __str__(self) -> str:
        return "end the Battle Phase"


@dataclass(frozen=True)
class Block(Step):
    """A step that holds others."""

    steps: Steps

    @property
    def inner(self) -> Steps:
        return self.steps


@dataclass(frozen=True)
class IfDone(Block):
    """Runs if the step before succeeded: afterwards for "then", or at the same time."""

    afterwards: bool = False

    def __str__(self) -> str:
        return f"if that was done, {'then ' * self.afterwards}[{steps_in_words(self.steps)}]"


@dataclass(frozen=True)
class May(Block):
    def __str__(self) -> str:
        return f"you may [{steps_in_words(self.steps)}]"


@dataclass(frozen=True)
class If(Block):
    condition: Condition

    def __str__(self) -> str:
        return f"if {self.condition}, [{steps_in_words(self.steps)}]"


@dataclass(frozen=True)
class Later(Block):
    """A delayed effect: runs, without a chain, when the phase next comes."""

    phase: Phase
    whose: Who = Who.BOTH
    not_this_turn: bool = False

    def __str__(self) -> str:
        time = time_in_words(self.phase, self.whose, self.not_this_turn)
        return f"in {time}, [{steps_in_words(self.steps)}]"


@dataclass(frozen=True)
class OneOf(Step):
    options: tuple[Steps, ...]

    @property
    def inner(self) -> Steps:
        return tuple(step for option in self.options for step in option)

    def __str__(self) -> str:
        return "either " + " or ".join(f"[{steps_in_words(option)}]" for option in self.options)


@dataclass(frozen=True)
class Toss(Step):
    heads: Steps
    tails: Steps = ()

    @property
    def inner(self) -> Steps:
        return (*self.heads, *self.tails)

    def __str__(self) -> str:
        heads, tails = steps_in_words(self.heads), steps_in_words(self.tails) or "nothing"
        return f"toss a coin: on heads [{heads}], on tails [{tails}]"
