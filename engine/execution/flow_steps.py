"""Steps about LP, lasting effects, negation, and which other steps run."""

from dataclasses import replace

from engine.board import moves
from engine.board.agenda import confirm, schedule, task
from engine.board.events import emit, next_moment
from engine.board.nouns import recall
from engine.board.profiles import is_negated
from engine.board.queries import gather, holds, measure
from engine.board.state import NO_CARD, Delayed, Ending, Event, Lingering, Scope, State
from engine.effects import steps
from engine.effects.fates import fates_of
from engine.effects.nouns import Group, Role
from engine.effects.selections import Handled
from engine.effects.statics import Ability, Deed, Grant, Modify, OnCards, Static, Victory
from engine.effects.steps import LifeChange, Negatable, Until, every_step, steps_in_words
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import Cause, Happening, Zone
from engine.execution.limits import forget_use
from engine.execution.running import can_begin, finish, perform, possible, report, tasks_for
from engine.execution.selecting import available, depends_on_steps, select

_PASSING = (Role.TARGETS, Role.AFFECTED, Role.EVENT, Role.EXCAVATED)


@possible.register
def _(step: steps.Life, state: State, scope: Scope) -> bool:
    paying = step.change is LifeChange.PAY
    return not paying or state.life[scope.player] >= measure(step.amount, state, scope)


@perform.register
def _(step: steps.Life, state: State, scope: Scope) -> None:
    amount = measure(step.amount, state, scope)
    done = amount > 0 and possible(step, state, scope)
    for seat in step.who.seats(scope.player) if done else ():
        if step.change is LifeChange.DAMAGE:
            moves.damage(state, seat, amount, scope.cause, scope.card)
        else:
            change = amount if step.change is LifeChange.GAIN else -amount
            moves.change_life(state, seat, change, scope.cause)
    moves.check_life(state)
    report(state, done)


def _can_apply(static: OnCards, state: State, card: int) -> bool:
    if isinstance(static, Grant) and static.ability is Ability.NEGATED:
        printed = state.card(card)
        if not printed.script.readings or is_negated(state, card):
            return False
    return state.zone[card] is Zone.HAND or state.is_face_up(card)


@possible.register
def _(step: steps.Apply, state: State, scope: Scope) -> bool:
    static = step.static
    if not isinstance(static, OnCards):
        return True
    return available(state, scope, static.cards, lambda card: _can_apply(static, state, card))


def _pinned(static: Static, state: State, scope: Scope) -> tuple[Static, tuple[int, ...]]:
    """A lock on "cards with that monster's name" must know the monster after the effect is over.

    Of all the roles, only PAID follows its cards wherever they go, so it stands in for the rest.
    """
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


def _last_turn(until: Until, state: State, player: int) -> int | None:
    is_own_turn = state.turn_player == player
    turns_more = {
        Until.END_OF_NEXT_TURN: 1,
        Until.END_OF_OPPONENTS_TURN: 1 if is_own_turn else 0,
        Until.END_OF_OPPONENTS_NEXT_TURN: 1 if is_own_turn else 2,
        Until.END_OF_YOUR_NEXT_TURN: 2 if is_own_turn else 1,
    }
    return None if until is Until.FOREVER else state.turn + turns_more.get(until, 0)


@perform.register
def _(step: steps.Apply, state: State, scope: Scope) -> None:
    static, source = step.static, Scope(scope.player, scope.card)
    last_turn = _last_turn(step.until, state, scope.player)
    battle_only = step.until is Until.END_OF_BATTLE
    if isinstance(static, Victory):
        moves.lose(state, [1 - scope.player], Ending.CARD)
    elif isinstance(static, OnCards):
        subject = static
        cards = select(state, static.cards, lambda c: _can_apply(subject, state, c), "affect")
        if isinstance(static, Modify):
            static = replace(static, amount=measure(static.amount, state, scope))
        state.lingering += tuple(
            Lingering(static, source, c, last_turn, battle_only) for c in cards
        )
        if isinstance(subject.cards, Role):
            report(state, bool(cards))  # "It" keeps its meaning, even if nothing was changed.
        else:
            finish(state, cards)
    else:
        static, named = _pinned(static, state, scope)
        source = source._replace(paid=named)
        state.lingering += (Lingering(static, source, NO_CARD, last_turn, battle_only),)
        report(state, True)


@possible.register
def _(step: steps.Negate, state: State, scope: Scope) -> bool:
    if step.what is Negatable.ATTACK:
        return state.battle is not None and not state.battle.negated
    if step.what is Negatable.SUMMON:
        return bool(state.summoning) and not state.chain
    return bool(state.chain) or (
        step.what is Negatable.SUMMON_OR_ACTIVATION and bool(state.summoning)
    )


@perform.register
def _(step: steps.Negate, state: State, scope: Scope) -> None:
    cards: tuple[int, ...] = ()
    if not possible(step, state, scope):
        pass
    elif step.what is Negatable.ATTACK and state.battle:
        state.battle = state.battle._replace(negated=True)
        cards = state.still_there((state.battle.attacker,))
    elif state.chain:
        cards = _negate_link(state, cancel=step.what is not Negatable.EFFECT)
    else:
        cards = tuple(summon.card for summon in state.summoning)
        state.summoning = tuple(s._replace(happening=Happening.NEGATE) for s in state.summoning)
    for card in cards:
        emit(state, Event(Happening.NEGATE, scope.player, card, detail=step.what))
    finish(state, cards)


def _negate_link(state: State, *, cancel: bool) -> tuple[int, ...]:
    *below, link = state.chain
    state.chain = (*below, link._replace(negated=True, cancelled=cancel))
    if cancel and link.effect:
        forget_use(state, link, link.effect)
    return (link.card,)


@perform.register
def _(step: steps.EndBattlePhase, state: State, scope: Scope) -> None:
    state.spend(Deed.ATTACK)
    if state.battle:
        state.battle = state.battle._replace(negated=True)
    report(state, True)


@perform.register
def _(step: steps.IfDone, state: State, scope: Scope) -> None:
    if not scope.succeeded:
        _skip(state, step)
        return
    if step.afterwards and isinstance(optional := step.steps[0], steps.May):
        # Time moves on only if the player does the optional part.
        schedule(state, task(_offer_afterwards, optional), *tasks_for(step.steps[1:]))
        return
    if step.afterwards:
        _move_time_on(state)
    schedule(state, *tasks_for(step.steps))


def _move_time_on(state: State) -> None:
    if state.rules.chains:
        next_moment(state)


def _offer_afterwards(state: State, step: steps.May) -> None:
    perform(step, state, state.scope)
    if state.scope.succeeded:
        _move_time_on(state)


@possible.register
def _(step: steps.May, state: State, scope: Scope) -> bool:
    return can_begin(step.steps, state, scope)


@perform.register
def _(step: steps.May, state: State, scope: Scope) -> None:
    prompt = f"{state.name(scope.card)}: {steps_in_words(step.steps)}?"
    if can_begin(step.steps, state, scope) and confirm(state, scope.player, prompt, scope.card):
        schedule(state, task(report, True), *tasks_for(step.steps))
    else:
        _skip(state, step)


def _skip(state: State, block: steps.Block) -> None:
    # A later "it" must not fall back on the cards of an earlier step.
    if any(fates_of(step) or hasattr(step, "cards") for step in every_step(block.steps)):
        finish(state, ())
    else:
        report(state, False)


@possible.register
def _(step: steps.If, state: State, scope: Scope) -> bool:
    if depends_on_steps(step.condition):
        return True
    alone = scope.effect is not None and scope.effect.steps == (step,)
    return can_begin(step.steps, state, scope) if holds(step.condition, state, scope) else not alone


@perform.register
def _(step: steps.If, state: State, scope: Scope) -> None:
    if holds(step.condition, state, scope):
        schedule(state, *tasks_for(step.steps))
    else:
        _skip(state, step)


@perform.register
def _(step: steps.Later, state: State, scope: Scope) -> None:
    state.delayed += (
        Delayed(step, scope._replace(cause=Cause.EFFECT), state.turn + step.not_this_turn),
    )
    report(state, True)


def run_delayed(state: State, delayed: Delayed) -> None:
    if state.turn < delayed.first_turn:
        state.delayed += (delayed,)
        return
    state.scope = delayed.scope
    next_moment(state)
    schedule(state, *tasks_for(delayed.step.steps))
