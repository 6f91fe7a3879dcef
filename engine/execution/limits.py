"""Use limits, and the locks that cover a whole turn."""

from collections.abc import Hashable

from engine.board.profiles import forbids
from engine.board.state import NO_CARD, Event, Lingering, Scope, State
from engine.effects.script import Effect, EffectKind, Limit
from engine.effects.statics import Deed
from engine.effects.words import Happening, Method

_ONCE_PER_TURN = (Limit(),)
_SUMMON_DEEDS = {
    Method.NORMAL: Deed.NORMAL_SUMMON,
    Method.TRIBUTE: Deed.NORMAL_SUMMON,
    Method.FLIP: Deed.FLIP_SUMMON,
}
_DEEDS = {Happening.SET: Deed.SET, Happening.ATTACK: Deed.ATTACK, Happening.ACTIVATE: Deed.ACTIVATE}


def _limits(state: State, effect: Effect) -> tuple[Limit, ...]:
    if state.rules.effects_once_per_turn and effect.kind is EffectKind.IGNITION:
        return (
            effect.limits if _ONCE_PER_TURN[0] in effect.limits else effect.limits + _ONCE_PER_TURN
        )
    return effect.limits


def _allowance(state: State, scope: Scope, limit: Limit) -> Hashable:
    if limit.follows_copy:
        return (limit.shared_as, scope.card)
    if limit.shared_as:
        return (scope.player, limit.shared_as)
    return (scope.card, state.stamp[scope.card], scope.effect)


def within_limits(state: State, scope: Scope, effect: Effect) -> bool:
    for limit in _limits(state, effect):
        allowance = _allowance(state, scope, limit)
        if limit.per_duel:
            used = state.spent_for_duel.count(allowance)
        else:
            used = state.spent.get(allowance, 0)
        if used >= limit.times:
            return False
    return not any(_already_broken(state, scope, effect))


def _already_broken(state: State, scope: Scope, effect: Effect) -> list[bool]:
    return [
        _did(state, event, oath.deed)
        and forbids(state, scope, oath, event.player, event.card, event.origin)
        for oath in effect.oaths
        for event in state.history
    ] + [
        oath.deed is Deed.BATTLE_PHASE and Deed.BATTLE_PHASE in state.spent for oath in effect.oaths
    ]


def _did(state: State, event: Event, deed: Deed) -> bool:
    if event.happening is Happening.SUMMON:
        return _SUMMON_DEEDS.get(Method(event.detail), Deed.SPECIAL_SUMMON) is deed
    return _DEEDS.get(event.happening) is deed


def count_use(state: State, scope: Scope, effect: Effect) -> None:
    for limit in _limits(state, effect):
        if limit.per_duel:
            state.spent_for_duel += (_allowance(state, scope, limit),)
        else:
            state.spend(_allowance(state, scope, limit))


def swear_oaths(state: State, scope: Scope, effect: Effect) -> None:
    sworn = Scope(scope.player, scope.card)
    state.lingering += tuple(Lingering(oath, sworn, NO_CARD, state.turn) for oath in effect.oaths)


def forget_use(state: State, link: Scope, effect: Effect) -> None:
    """A negated activation was never made: it binds nobody, and "activate" limits forget it."""
    for limit in effect.limits:
        if limit.shared_as and not limit.counts_negated and not limit.per_duel:
            state.spend(_allowance(state, link, limit), -1)
    state.lingering = tuple(
        entry
        for entry in state.lingering
        if entry.scope.card != link.card or entry.static not in effect.oaths
    )
