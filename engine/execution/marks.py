"""Carrying out what `effects.marks` describes."""

from engine.board import moves
from engine.board.agenda import choose_option
from engine.board.nouns import counters_on
from engine.board.queries import gather, holds, measure
from engine.board.state import Lingering, Scope, State
from engine.effects import marks
from engine.effects.nouns import Role
from engine.effects.steps import Counters, Life, LifeChange, Until
from engine.effects.words import Happening
from engine.execution.running import finish, perform, possible, report

_MOST_LOTS = 40
"""LP have no ceiling, but a question needs one."""


@perform.register
def _(step: marks.NoteNumber, state: State, scope: Scope) -> None:
    state.scope = scope._replace(rolled=measure(step.amount, state, scope), succeeded=True)


@measure.register
def _(amount: marks.NotedNumber, state: State, scope: Scope) -> int:
    return scope.rolled


@measure.register
def _(amount: marks.DamageJustTaken, state: State, scope: Scope) -> int:
    hits = (each for each in state.timing if each.happening is Happening.DAMAGE)
    return sum(each.amount for each in hits if each.player == scope.player)


@possible.register
def _(step: marks.PayInLots, state: State, scope: Scope) -> bool:
    return state.life[scope.player] >= step.size


@perform.register
def _(step: marks.PayInLots, state: State, scope: Scope) -> None:
    prices = range(step.size, state.life[scope.player] + 1, step.size)[:_MOST_LOTS]
    if not prices:
        report(state, False)
        return
    prompt, labels = f"{state.name(scope.card)}: pay how much?", [f"{n} LP" for n in prices]
    price = prices[choose_option(state, scope.player, prompt, labels)]
    state.scope = scope._replace(rolled=price)
    perform(Life(LifeChange.PAY, price), state, state.scope)


def _piles(step: marks.ClearCounters, state: State, scope: Scope) -> dict[int, int]:
    cards = gather(step.cards, state, scope)
    return {card: count for card in cards if (count := counters_on(state, card, step.counter))}


@possible.register
def _(step: marks.ClearCounters, state: State, scope: Scope) -> bool:
    return bool(_piles(step, state, scope))


@perform.register
def _(step: marks.ClearCounters, state: State, scope: Scope) -> None:
    piles = _piles(step, state, scope)
    for card, count in piles.items():
        moves.add_counters(state, card, step.counter, -count, scope.cause)
    state.scope = scope._replace(rolled=sum(piles.values()))
    finish(state, tuple(piles))


@perform.register
def _(step: marks.PileCounters, state: State, scope: Scope) -> None:
    perform(Counters(Role.THIS, step.counter, measure(step.amount, state, scope)), state, scope)


@perform.register
def _(step: marks.GiveMark, state: State, scope: Scope) -> None:
    cards = gather(Role.THIS, state, scope)
    more = {
        Until.END_OF_NEXT_TURN: 1,
        Until.END_OF_YOUR_NEXT_TURN: 1 + (state.turn_player == scope.player),
    }.get(step.until, 0)
    last_turn = None if step.until is Until.FOREVER else state.turn + more
    mark, source = marks.Mark(step.word, scope.rolled), Scope(scope.player, scope.card)
    state.lingering += tuple(Lingering(mark, source, card, last_turn) for card in cards)
    report(state, bool(cards))


def _numbers(word: str, state: State, scope: Scope) -> list[int]:
    own = (entry.static for entry in state.lingering if entry.card == scope.card)
    return [mark.number for mark in own if isinstance(mark, marks.Mark) and mark.word == word]


@holds.register
def _(condition: marks.HasMark, state: State, scope: Scope) -> bool:
    return bool(_numbers(condition.word, state, scope))


@measure.register
def _(amount: marks.MarkedNumber, state: State, scope: Scope) -> int:
    return sum(_numbers(amount.word, state, scope)[-1:])


@measure.register
def _(amount: marks.OwnTurns, state: State, scope: Scope) -> int:
    return (state.turn + (state.turn_player == scope.player)) // 2
