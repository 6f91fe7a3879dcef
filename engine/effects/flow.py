"""Steps that decide which other steps run: modes, branches, chance and replacement."""

from dataclasses import dataclass

from engine.effects.conditions import Condition
from engine.effects.nouns import Amount, Cards
from engine.effects.statics import Static
from engine.effects.steps import Block, ChangePosition, Move, Step, Steps, steps_in_words
from engine.effects.words import Cause, Who, Zone, counted, either, phrase


@dataclass(frozen=True)
class Branching(Step):
    """A step that holds several lists of steps, and runs one."""

    options: tuple[Steps, ...]

    @property
    def inner(self) -> Steps:
        return tuple(step for option in self.options for step in option)

    def _numbered(self) -> str:
        words = (steps_in_words(option) or "nothing" for option in self.options)
        return " or ".join(f"({n}) [{each}]" for n, each in enumerate(words, 1))


@dataclass(frozen=True)
class ChooseMode(Branching):
    """For "activate 1 of these effects": a cost, whose options are each mode's own costs."""

    def __str__(self) -> str:
        return f"pick a mode, doing {self._numbered()}" if self.inner else "pick a mode"


@dataclass(frozen=True)
class ByMode(Branching):
    """What each mode does."""

    def __str__(self) -> str:
        return f"by the mode, {self._numbered()}"


@dataclass(frozen=True)
class IfElse(Branching):
    """The first option if the condition holds, and otherwise the second."""

    condition: Condition

    def __str__(self) -> str:
        then, otherwise = map(steps_in_words, self.options)
        return f"if {self.condition}, [{then}], and otherwise [{otherwise}]"


@dataclass(frozen=True)
class ActivatedFrom(Condition):
    zone: Zone

    def __str__(self) -> str:
        return f"this card was activated from the {self.zone}"


@dataclass(frozen=True)
class Require(Step):
    """Fails unless its condition holds. As a cost, it is the condition of one mode."""

    condition: Condition

    def __str__(self) -> str:
        return f"check that {self.condition}"


@dataclass(frozen=True)
class Pause(Step):
    """What follows is later, so that the "when" triggers of what came before miss their timing."""

    def __str__(self) -> str:
        return "after that"


@dataclass(frozen=True)
class IfAble(Block):
    """Its effect can be activated whether or not it can be done."""

    def __str__(self) -> str:
        return (
            f"if possible, and unless you play the card without it, [{steps_in_words(self.steps)}]"
        )


@dataclass(frozen=True)
class Provided(Block):
    """An option that is open only if its condition holds."""

    condition: Condition

    def __str__(self) -> str:
        return f"{steps_in_words(self.steps)}, provided that {self.condition}"


@dataclass(frozen=True)
class Unless(Block):
    """Runs if the step before was declined or failed."""

    def __str__(self) -> str:
        return f"if that was not done, [{steps_in_words(self.steps)}]"


@dataclass(frozen=True)
class Roll(Step):
    """Dice or coins. What they show is then `Rolled`."""

    times: Amount = 1
    is_coin: bool = False

    def __str__(self) -> str:
        if self.is_coin:
            return f"toss {self.times} coin(s), counting heads"
        return f"roll a six-sided die {counted(self.times, 'time')}"


@dataclass(frozen=True)
class Rescue(Static):
    """A replacement effect. The costs of the effect that holds it are what is done instead."""

    cards: Cards
    causes: tuple[Cause, ...]
    agent: Who = Who.BOTH
    """Whose effects it answers."""
    alone: bool = False
    """It applies only when no other card would be destroyed."""

    def __str__(self) -> str:
        whose = self.agent is Who.OPPONENT and "(only your opponent's effects)"
        return phrase(
            f"that is done instead of {self.cards} being destroyed by",
            either(self.causes),
            whose,
            self.alone and "alone",
        )


@dataclass(frozen=True)
class Enforced(Static):
    """A Continuous Effect that acts, with no chain and no choice, whenever it applies."""

    step: Move | ChangePosition

    def __str__(self) -> str:
        return f"at once, {self.step}"


@dataclass(frozen=True)
class UseAllowance(Step):
    """The cost that keeps one mode to once per turn."""

    name: str

    def __str__(self) -> str:
        return f"use up {self.name} for the turn"
