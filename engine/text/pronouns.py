"""Working out what "it" and "that monster" stand for."""

from copy import copy
from dataclasses import replace
from typing import TypeVar

from engine.effects.conditions import On
from engine.effects.nouns import Group, Pick, Role, Top
from engine.effects.statics import OnCards
from engine.effects.steps import (
    Apply,
    Block,
    Negate,
    OneOf,
    Reveal,
    Step,
    Steps,
    SummonTokens,
    SummonWithMaterials,
    Target,
)
from engine.effects.trees import rewritten
from engine.effects.words import Happening
from engine.text.nouns import THIS_CARD

T = TypeVar("T")


class UnclearError(Exception):
    """A sentence was parsed, but its meaning on this card is not certain."""


class Antecedents:
    """The cards last mentioned, kept up to date as an effect is read from left to right."""

    def __init__(self, triggers: tuple[On, ...], it: Role | None, that: Role | None) -> None:
        self.it, self.that = it, that
        self.has_targets = self.has_excavated = False
        for pattern in triggers:
            if pattern.happening is Happening.PHASE:
                continue
            if pattern.subject is Role.THIS:
                self.it = Role.THIS
            if pattern.subject is not Role.THIS or pattern.happening is Happening.BATTLE_WON:
                self.it = self.that = Role.EVENT

    def resolve(self, value: T) -> T:
        return rewritten(value, self._meaning)

    def _meaning(self, part: object) -> object:
        missing = (part is Role.TARGETS and not self.has_targets) or (
            part is Role.EXCAVATED and not self.has_excavated
        )
        meaning = self.it if part is Role.IT else self.that if part is Role.THAT else part
        if missing or (meaning is None and part is not None):
            raise UnclearError(f"it is unclear which card is meant by {part}")
        return meaning

    def resolve_steps(self, steps: Steps, *, are_costs: bool = False) -> Steps:
        return tuple(self._resolve_step(step, are_costs) for step in steps)

    def _resolve_step(self, step: Step, is_cost: bool) -> Step:
        if isinstance(step, OneOf):
            return OneOf(tuple(copy(self).resolve_steps(option) for option in step.options))
        if isinstance(step, Block):
            shell = self.resolve(replace(step, steps=()))
            return replace(shell, steps=self.resolve_steps(step.steps))
        step = self.resolve(step)
        self._note(step, is_cost)
        return step

    def _note(self, step: Step, is_cost: bool) -> None:
        cards = _object_of(step)
        if isinstance(step, Target):
            if self.has_targets:
                raise UnclearError("it has two kinds of target")
            self.has_targets, self.it, self.that = True, Role.TARGETS, Role.TARGETS
        elif cards is Role.THIS or (isinstance(cards, Group) and cards.filter == THIS_CARD):
            # After "discard this card", an "it" in the effect is still the event's card.
            self.it = self.it if is_cost and self.it else Role.THIS
        elif isinstance(cards, Role):
            self.it = self.that = cards
        elif cards is not None or isinstance(step, Negate | SummonTokens | SummonWithMaterials):
            self.has_excavated |= isinstance(step, Reveal) and isinstance(cards, Top)
            self.it = Role.PAID if is_cost else Role.AFFECTED
            self.that = Role.TARGETS if self.has_targets and is_cost else self.it


def _object_of(step: Step) -> Role | Group | Pick | Top | None:
    source = step.static if isinstance(step, Apply) and isinstance(step.static, OnCards) else step
    cards: Role | Group | Pick | Top | None = getattr(source, "cards", None)
    return cards
