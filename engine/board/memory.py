"""Keeping and reading a card's memory of how it came where it is."""

from engine.board.cards import Profile
from engine.board.conditions import matches
from engine.board.profiles import fits
from engine.board.queries import gather, has, holds, includes
from engine.board.state import NO_CARD, Event, Memory, Scope, State
from engine.effects.memory import Since, SummonedAs, UsedFor, WasMaterial
from engine.effects.words import Happening, Method, Zone

_METHODS = frozenset(Method)
_MOVES_REMEMBERED = 2
"""A monster that has just left the field is two moves from when its materials were used."""


def remember(state: State, event: Event) -> None:
    if event.happening is Happening.MOVE and event.detail in _METHODS:
        _keep(state, event.other, event)
    # A Flip Summon, or a Gemini monster's second Summon, brings nothing to the field.
    if event.happening is not Happening.SUMMON or event.origin is not Zone.MONSTER:
        _keep(state, event.card, event)


def _keep(state: State, card: int, event: Event) -> None:
    if card == NO_CARD or event.happening not in state.card(card).memorises:
        return
    stamp = state.stamp[card]
    kept = (m for m in state.memories if m.card != card or m.stamp >= stamp - _MOVES_REMEMBERED)
    # As in the history, `amount` holds the stamp of the event's card.
    event = event._replace(amount=state.stamp[event.card])
    state.memories = (*kept, Memory(card, stamp, state.turn, event))


def _summon_of(state: State, card: int) -> Memory | None:
    """The Summon behind a monster's stay on the field: this one, or the one that just ended."""
    stamp = state.stamp[card] - (state.zone[card] is not Zone.MONSTER)
    for memory in state.memories:
        if (memory.card, memory.stamp, memory.event.happening) == (card, stamp, Happening.SUMMON):
            return memory
    return None


def _materials(state: State, card: int, methods: tuple[Method, ...]) -> list[Event]:
    summon = _summon_of(state, card)
    return [
        event
        for owner, stamp, _, event in state.memories
        if summon and (owner, stamp) == (card, summon.stamp - 1)
        if event.other == card != event.card and event.detail in methods
    ]


@has.register
def _(trait: SummonedAs, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    summon = _summon_of(state, card)
    return summon is not None and matches(trait.pattern, summon.event, state, scope)


@has.register
def _(trait: WasMaterial, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    used = _materials(state, scope.card, trait.methods)
    return any((event.card, event.amount) == (card, state.stamp[card]) for event in used)


@gather.register
def _(group: UsedFor, state: State, scope: Scope) -> tuple[int, ...]:
    return tuple(
        event.card
        for event in _materials(state, scope.card, group.methods)
        # Xyz Material does not leave the field, so its move has no origin.
        if not group.zones
        or (Zone.MONSTER if event.origin is None else event.origin) in group.zones
        if fits(state, scope, event.card, group.filter, peek=True)
    )


@includes.register
def _(group: UsedFor, state: State, scope: Scope, card: int) -> bool:
    return card in gather(group, state, scope)


@holds.register
def _(condition: Since, state: State, scope: Scope) -> bool:
    return any(
        matches(pattern, event, state, scope)
        for card, stamp, turn, event in state.memories
        if (card, stamp) == (scope.card, state.stamp[scope.card])
        if not condition.turns or state.turn - turn in condition.turns
        for pattern in condition.patterns
    )
