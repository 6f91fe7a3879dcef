"""Carrying out what `effects.sharing` describes."""

from functools import lru_cache

from engine.board.agenda import schedule, task
from engine.board.queries import holds
from engine.board.state import Scope, State
from engine.effects.script import Effect
from engine.effects.sharing import AsOpponent, OpenToBoth
from engine.effects.trees import parts_of
from engine.execution.running import perform, tasks_for


def _change_seats(state: State) -> None:
    state.scope = state.scope._replace(player=1 - state.scope.player)


@perform.register
def _(step: AsOpponent, state: State, scope: Scope) -> None:
    schedule(state, task(_change_seats), *tasks_for(step.steps), task(_change_seats))


@holds.register
def _(condition: OpenToBoth, state: State, scope: Scope) -> bool:
    return True


@lru_cache(maxsize=4096)
def is_shared(effect: Effect) -> bool:
    return any(isinstance(part, OpenToBoth) for part in parts_of(effect.condition))
