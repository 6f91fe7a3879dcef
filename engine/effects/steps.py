"""What an effect does, one step at a time. Costs are steps too."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from engine.effects.conditions import Condition
from engine.effects.nouns import Amount, Cards, Filter, Group, Role
from engine.effects.statics import Static
from engine.effects.words import Manner, Method, Phase, Position, Who, Zone, phrase
from engine.facts import CardFacts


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
    BOTTOM = "on the bottom"
    FACE_DOWN = "face-down"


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
        return f"{self.who.does('draw')} {self.count} card(s)"


@dataclass(frozen=True)
class Reveal(Step):
    """Show cards. Those from the top of the Deck are then the excavated cards."""

    cards: Cards

    def __str__(self) -> str:
        return f"reveal {self.cards}"


@dataclass(frozen=True)
class Target(Step):
    cards: Cards

    def __str__(self) -> str:
        return f"target {self.cards}"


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
    """Only to a zone that this card points to."""

    def __str__(self) -> str:
        return phrase(
            f"Special Summon {self.cards}",
            self.position and f"in {self.position}",
            self.to_linked_zone and "to a zone this card points to",
        )


def _monster_in_words(facts: CardFacts) -> str:
    stats = f"ATK {facts.atk or 0}/DEF {facts.defense or 0}"
    return f"({facts.race}/{facts.attribute}/Level {facts.level}/{stats})"


@dataclass(frozen=True)
class SummonTokens(Step):
    token: CardFacts
    count: int = 1
    position: Position | None = None
    side: Who = Who.YOU

    def __str__(self) -> str:
        return phrase(
            f'Special Summon {self.count} "{self.token.name}" {_monster_in_words(self.token)}',
            f"to {self.side.possessive} field",
            self.position and f"in {self.position}",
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
    """A Fusion or Ritual Summon."""

    method: Method
    monster: Filter
    materials: Group
    materials_to: Zone = Zone.GRAVEYARD
    manner: Manner = Manner.MATERIAL
    exact_levels: bool = False

    def __str__(self) -> str:
        levels = "exactly" if self.exact_levels else "at least"
        return phrase(
            f"{self.method} Summon 1 {self.monster}, using any {self.materials.description}",
            self.method is Method.RITUAL and f"whose Levels total {levels} its Level",
            f"(the materials go to the {self.materials_to})",
        )


@dataclass(frozen=True)
class SetCard(Step):
    cards: Cards

    def __str__(self) -> str:
        return f"Set {self.cards}"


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

    def __str__(self) -> str:
        return f"equip {self.cards} to {self.to}"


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
        return phrase(
            f"{verb} {abs(self.change)} {self.counter} Counter(s) {place} {self.cards}",
            self.limit and f"(at most {self.limit})",
        )


class Until(StrEnum):
    FOREVER = "from now on"
    END_OF_BATTLE = "until the end of this battle"
    END_OF_TURN = "until the end of this turn"
    END_OF_NEXT_TURN = "until the end of the next turn"


@dataclass(frozen=True)
class Apply(Step):
    static: Static
    until: Until = Until.FOREVER

    def __str__(self) -> str:
        return f"{self.static}, {self.until}"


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

    def __str__(self) -> str:
        return f"in {self.whose.possessive} next {self.phase}, [{steps_in_words(self.steps)}]"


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
