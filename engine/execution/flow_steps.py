"""Steps about LP, negation, and which other steps run."""

from engine.board import moves
from engine.board.agenda import confirm, schedule, task
from engine.board.events import emit, next_moment
from engine.board.queries import holds, measure
from engine.board.state import Delayed, Event, Scope, State
from engine.effects import steps
from engine.effects.fates import fates_of
from engine.effects.flow import Pause
from engine.effects.statics import Deed
from engine.effects.steps import LifeChange, Negatable, every_step, steps_in_words
from engine.effects.words import Cause, Happening
from engine.execution.limits import forget_use
from engine.execution.running import can_begin, finish, perform, possible, report, tasks_for
from engine.execution.selecting import depends_on_steps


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


@possible.register
def _(step: steps.Negate, state: State, scope: Scope) -> bool:
    if step.what is Negatable.ATTACK:
        return state.battle is not None and not state.battle.negated
    if step.what is Negatable.SUMMON:
        return bool(state.summoning) and not state.chain
    if state.chain and (answered := state.chain[-1].effect) and answered.assured:
        return False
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
    if link.effect and link.effect.unnegatable and not cancel:
        return ()
    state.chain = (*below, link._replace(negated=True, cancelled=cancel))
    if cancel and link.effect:
        forget_use(state, link, link.effect)
        _forget_triggers(state, link.card)
    return (link.card,)


def _forget_triggers(state: State, card: int) -> None:
    """A negated activation never happened, for the effects that waited for it."""
    kept = []
    for each in state.triggered:
        effect, cards = each.scope.effect, each.scope.event_cards
        if effect and all(on.happening is Happening.ACTIVATE for on in effect.triggers):
            rest = tuple(mention for mention in cards if mention[0] != card)
            if rest:
                kept.append(each._replace(scope=each.scope._replace(event_cards=rest)))
        else:
            kept.append(each)
    state.triggered = tuple(kept)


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


@perform.register
def _(step: Pause, state: State, scope: Scope) -> None:
    _move_time_on(state)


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
