"""Steps about LP, lasting effects, negation, and which other steps run."""

from dataclasses import replace

from engine.board import moves
from engine.board.agenda import choose_option, confirm, schedule, task
from engine.board.events import emit, next_moment
from engine.board.profiles import is_negated
from engine.board.queries import holds, measure
from engine.board.state import NO_CARD, Delayed, Ending, Event, Lingering, Scope, State
from engine.effects import steps
from engine.effects.statics import Ability, Deed, Grant, Modify, OnCards, Victory
from engine.effects.steps import LifeChange, Negatable, Until, steps_in_words
from engine.effects.words import Happening, Zone
from engine.execution.limits import forget_use
from engine.execution.running import (
    available,
    can_begin,
    finish,
    perform,
    possible,
    report,
    select,
    tasks_for,
)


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


@perform.register
def _(step: steps.Apply, state: State, scope: Scope) -> None:
    static, source = step.static, Scope(scope.player, scope.card)
    last_turn = {Until.FOREVER: None, Until.END_OF_NEXT_TURN: state.turn + 1}.get(
        step.until, state.turn
    )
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
        finish(state, cards)
    else:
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
        return
    if step.afterwards and isinstance(optional := step.steps[0], steps.May):
        # Time moves on only if the player does the optional part.
        schedule(state, task(_offer_afterwards, optional))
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
        schedule(state, *tasks_for(step.steps))
    else:
        report(state, False)


@perform.register
def _(step: steps.If, state: State, scope: Scope) -> None:
    if holds(step.condition, state, scope):
        schedule(state, *tasks_for(step.steps))
    else:
        report(state, False)


@perform.register
def _(step: steps.Later, state: State, scope: Scope) -> None:
    state.delayed += (Delayed(step, scope),)
    report(state, True)


def run_delayed(state: State, delayed: Delayed) -> None:
    state.scope = delayed.scope
    next_moment(state)
    schedule(state, *tasks_for(delayed.step.steps))


@possible.register
def _(step: steps.OneOf, state: State, scope: Scope) -> bool:
    return any(can_begin(option, state, scope) for option in step.options)


@perform.register
def _(step: steps.OneOf, state: State, scope: Scope) -> None:
    options = [option for option in step.options if can_begin(option, state, scope)]
    if not options:
        report(state, False)
        return
    prompt = f"{state.name(scope.card)}: choose one"
    chosen = choose_option(state, scope.player, prompt, [steps_in_words(each) for each in options])
    schedule(state, *tasks_for(options[chosen]))


@perform.register
def _(step: steps.Toss, state: State, scope: Scope) -> None:
    heads = state.random().random() < 0.5
    state.reveals += 1
    emit(state, Event(Happening.TOSS, scope.player, detail="heads" if heads else "tails"))
    schedule(state, task(report, True), *tasks_for(step.heads if heads else step.tails))
