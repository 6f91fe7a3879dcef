"""Declaring a Level, a Type or an Attribute."""

from engine.board.agenda import choose_option
from engine.board.cards import Profile
from engine.board.queries import has
from engine.board.state import Scope, State
from engine.effects.declarations import DECLARABLE, Declare, Declared, OfDeclared
from engine.effects.nouns import Role
from engine.effects.trees import parts_of
from engine.effects.words import Aspect, Cause
from engine.execution.running import can_begin, perform, possible


def declared_value(declared: Declared, scope: Scope) -> str | int:
    feature = declared.feature
    return DECLARABLE[feature][scope.rolled] if isinstance(feature, Aspect) else scope.rolled


@has.register
def _(trait: OfDeclared, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return seen.aspect(trait.declared.feature) == declared_value(trait.declared, scope)


def _choices(step: Declare, state: State, scope: Scope) -> list[int]:
    """When the effect looks for cards of the declared kind, only a kind that it would find."""
    every = step.levels if step.levels else range(len(DECLARABLE[Aspect(step.feature)]))
    opening = scope.effect.steps[:1] if scope.effect and scope.cause is Cause.COST else ()
    parts = list(parts_of(opening))
    if Role.TARGETS in parts or not any(isinstance(part, OfDeclared) for part in parts):
        return list(every)
    trial = scope._replace(stamp=state.stamp[scope.card], cause=Cause.EFFECT)
    return [n for n in every if can_begin(opening, state, trial._replace(rolled=n))]


@possible.register
def _(step: Declare, state: State, scope: Scope) -> bool:
    return bool(_choices(step, state, scope))


@perform.register
def _(step: Declare, state: State, scope: Scope) -> None:
    choices = _choices(step, state, scope)
    if not choices:
        state.scope = scope._replace(succeeded=False)
        return
    declared = Declared(step.feature)
    labels = [
        f"{step.feature} {declared_value(declared, scope._replace(rolled=n))}" for n in choices
    ]
    chosen = choose_option(state, scope.player, f"{state.name(scope.card)}: {step}", labels)
    state.scope = scope._replace(rolled=choices[chosen], succeeded=True)
