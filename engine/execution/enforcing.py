"""Continuous Effects that act by themselves: "if there is no Field Spell, destroy this card"."""

from engine.board import moves
from engine.board.profiles import in_force
from engine.board.queries import gather
from engine.board.state import Scope, State
from engine.effects.flow import Enforced
from engine.effects.steps import ChangePosition
from engine.effects.words import Cause, Manner, Zone
from engine.execution.selecting import is_immune

_MOST_ROUNDS = 12
"""One card's leaving can doom the next. Two effects that undo each other must stop somewhere."""


def enforce(state: State) -> None:
    """Apply them all. Call it between chains, before Trigger Effects are gathered."""
    before = state.scope
    for _ in range(_MOST_ROUNDS):
        if not any(_apply(state, rule, scope) for rule, scope in tuple(in_force(state, Enforced))):
            break
    state.scope = before


def _apply(state: State, rule: Enforced, scope: Scope) -> bool:
    step, state.scope, acted = rule.step, scope, False
    for card in gather(step.cards, state, scope):
        if card not in state.placed or is_immune(state, scope, card):
            continue
        if isinstance(step, ChangePosition):
            goal, is_monster = step.position, state.zone[card] is Zone.MONSTER
            differs = is_monster and goal is not state.placed[card].position
            if goal and differs and moves.can_take(state, card, goal):
                moves.reposition(state, card, goal, Cause.EFFECT)
                acted = True
        elif step.manner is not Manner.DESTROY or not moves.survives(
            state, card, Cause.EFFECT, scope
        ):
            moves.move(state, card, step.to, step.manner, Cause.EFFECT)
            acted = True
    return acted
