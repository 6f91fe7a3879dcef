"""Draws that one player earns from the other's Summons."""

from engine.board import moves
from engine.board.conditions import matches
from engine.board.profiles import in_force, is_locked
from engine.board.state import Event, State
from engine.effects.interruptions import DrawOnSummon
from engine.effects.statics import Deed
from engine.effects.words import Cause, Zone


def draw_for(state: State, summons: tuple[Event, ...]) -> None:
    """Call it once for the Summons that happen together."""
    for static, scope in list(in_force(state, DrawOnSummon)):
        earned = any(matches(on, event, state, scope) for on in static.summons for event in summons)
        top = state.pile(scope.player, Zone.DECK)[:1]
        barred = is_locked(state, scope.player, Deed.DRAW_BY_EFFECT) or any(
            is_locked(state, scope.player, Deed.ADD_TO_HAND, card) for card in top
        )
        if earned and not barred:
            moves.draw(state, [scope.player], 1, Cause.EFFECT)
