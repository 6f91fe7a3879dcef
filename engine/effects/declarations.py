"""Declaring a Level, a Type or an Attribute, and the words that look back at it."""

from dataclasses import dataclass

from engine.effects.nouns import Trait
from engine.effects.selections import Rolled
from engine.effects.statics import OnCards
from engine.effects.steps import Step
from engine.effects.words import Aspect, Stat
from engine.facts import ATTRIBUTES, RACES

DECLARABLE = {Aspect.RACE: tuple(RACES), Aspect.ATTRIBUTE: tuple(ATTRIBUTES)}
"""An effect remembers a declaration as it does a die: as a Level, or a place in one of these."""


@dataclass(frozen=True)
class Declare(Step):
    feature: Aspect | Stat
    levels: tuple[int, ...] = ()

    def __str__(self) -> str:
        span = f" from {self.levels[0]} to {self.levels[-1]}" if self.levels else ""
        return f"declare 1 {self.feature}{span}"


@dataclass(frozen=True)
class Declared(Rolled):
    feature: Aspect | Stat

    def __str__(self) -> str:
        return f"the declared {self.feature}"


@dataclass(frozen=True)
class OfDeclared(Trait):
    declared: Declared
    follows_noun = True

    def __str__(self) -> str:
        return f"with {self.declared}"


@dataclass(frozen=True)
class BecomesDeclared(OnCards):
    declared: Declared

    def __str__(self) -> str:
        return f"the {self.declared.feature} of {self.cards} becomes {self.declared}"
