"""The step that leaves something in force after its effect has resolved."""

from dataclasses import replace
from functools import lru_cache, partial

from engine.board import moves
from engine.board.keywords import bearer_of
from engine.board.nouns import recall
from engine.board.profiles import is_negated, original, profile
from engine.board.queries import gather, measure
from engine.board.state import NO_CARD, Ending, Lingering, Scope, State
from engine.effects import statics, steps
from engine.effects.declarations import BecomesDeclared
from engine.effects.nouns import Group, Role
from engine.effects.selections import Handled
from engine.effects.statics import Ability, Becomes, Grant, Modify, OnCards, Static, Victory
from engine.effects.steps import Until
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import Aspect, Stat, Zone
from engine.execution.declarations import declared_value
from engine.execution.running import finish, perform, possible, report
from engine.execution.selecting import available, select

_PASSING = (Role.TARGETS, Role.AFFECTED, Role.EVENT, Role.EXCAVATED)
_ON_LEAVING = (Ability.BANISHED_ON_LEAVING, Ability.BURIED_ON_LEAVING)


def _can_apply(static: OnCards, state: State, scope: Scope, card: int) -> bool:
    if isinstance(static, Grant) and static.ability is Ability.NEGATED:
        printed = state.card(card)
        if not printed.script.readings or is_negated(state, card):
            return False
    if isinstance(static, Modify) and (static.exact or static.ceiling):
        change, seen = measure(static.amount, state, scope), profile(state, card)
        for value in (seen.stat(stat) or 0 for stat in static.stats):
            floor = static.stats[0] is Stat.LEVEL
            if value >= static.ceiling if static.ceiling else value + change < floor:
                return False
    # What bars a Set card's activation has to reach it face-down.
    reaches_set = isinstance(static, Grant) and static.ability is Ability.CANNOT_ACTIVATE
    reaches_set |= isinstance(static, Grant) and static.ability in _ON_LEAVING
    return (
        state.zone[card] is Zone.HAND
        or state.is_face_up(card)
        or (reaches_set and card in state.placed)
    )


@possible.register
def _(step: steps.Apply, state: State, scope: Scope) -> bool:
    static = step.static
    if not isinstance(static, OnCards):
        return True
    return available(state, scope, static.cards, partial(_can_apply, static, state, scope))


@lru_cache(maxsize=4096)
def _refers_back(static: Static) -> bool:
    return any(isinstance(part, Handled | Role) for part in parts_of(static))


def _pinned(static: Static, state: State, scope: Scope) -> tuple[Static, tuple[int, ...]]:
    """A lock on "cards with that monster's name" must know the monster after the effect is over.

    Of all the roles, only PAID follows its cards wherever they go, so it stands in for the rest.
    """
    if not _refers_back(static):
        return static, ()
    named: list[int] = []

    def pin(part: object) -> object:
        if isinstance(part, Handled):
            named.extend(gather(part, state, scope))
            return Group(among=Role.PAID)
        return part

    if Role.PAID in parts_of(static):
        named.extend(scope.paid)
    static = rewritten(static, pin)
    roles = [part for part in parts_of(static) if isinstance(part, Role) and part in _PASSING]
    for role in roles:
        named.extend(recall(role, state, scope))
    pinned = rewritten(static, lambda part: Role.PAID if part in roles else part)
    return pinned, tuple(dict.fromkeys(named))


def _settled(static: OnCards, state: State, scope: Scope, card: int) -> Static | None:
    """The static with its values as they are now, since later changes do not move them."""
    match static:
        case Modify():
            amount = measure(static.amount, state, scope)
            if static.ceiling:
                now = profile(state, card).stat(static.stats[0]) or 0
                amount = min(amount, static.ceiling - now)
            return replace(static, amount=amount)
        case statics.Mirrors(cards, aspect, model):
            read = original if static.original else profile
            values = (read(state, each).aspect(aspect) for each in recall(model, state, scope))
            return next((Becomes(cards, aspect, str(value)) for value in values if value), None)
        case BecomesDeclared(cards, declared):
            return Becomes(cards, Aspect(declared.feature), str(declared_value(declared, scope)))
        case statics.MoreAttacks(cards, more):
            return statics.Attacks(cards, 1 + measure(more, state, scope))
    return static


def _last_turn(until: Until, state: State, player: int) -> int | None:
    is_own_turn = state.turn_player == player
    turns_more = {
        Until.END_OF_NEXT_TURN: 1,
        Until.END_OF_OPPONENTS_TURN: 1 if is_own_turn else 0,
        Until.YOUR_NEXT_TURN: 1 if is_own_turn else 0,
        Until.END_OF_OPPONENTS_NEXT_TURN: 1 if is_own_turn else 2,
        Until.END_OF_YOUR_TURN: 0 if is_own_turn else 1,
        Until.END_OF_YOUR_NEXT_TURN: 2 if is_own_turn else 1,
    }
    return None if until is Until.FOREVER else state.turn + turns_more.get(until, 0)


def _tethers(step: steps.Apply, state: State, scope: Scope) -> list[int]:
    if step.tether is None:
        return [NO_CARD]
    return [
        c for c in gather(step.tether, state, scope) if c in state.placed and state.is_face_up(c)
    ]


@perform.register
def _(step: steps.Apply, state: State, scope: Scope) -> None:
    static, source = step.static, Scope(scope.player, scope.card, rolled=scope.rolled)
    last_turn, tethers = _last_turn(step.until, state, scope.player), _tethers(step, state, scope)
    battle_only = step.until is Until.END_OF_BATTLE
    if isinstance(static, Victory):
        moves.lose(state, [1 - scope.player], Ending.CARD)
    elif isinstance(static, OnCards):
        cards = select(state, static.cards, partial(_can_apply, static, state, scope), "affect")
        state.lingering += tuple(
            Lingering(
                settled,
                source,
                bearer_of(state, scope, static, card),
                last_turn,
                battle_only,
                tether,
            )
            for card in cards
            if (settled := _settled(static, state, scope, card))
            for tether in tethers[:1]
        )
        if isinstance(static.cards, Role):
            report(state, bool(cards))  # "It" keeps its meaning, even if nothing was changed.
        else:
            finish(state, cards)
    else:
        static, named = _pinned(static, state, scope)
        source = source._replace(paid=named)
        state.lingering += tuple(
            Lingering(static, source, NO_CARD, last_turn, battle_only, tether) for tether in tethers
        )
        report(state, True)
