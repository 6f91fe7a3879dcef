"""The questions that the effect language asks of a duel.

They depend on one another (a filter reads ATK, which a condition may change), so they are
declared here, and their cases are in `nouns` and `conditions`.
"""

from functools import singledispatch

from engine.board.cards import Profile
from engine.board.state import Scope, State
from engine.effects.conditions import Condition
from engine.effects.nouns import Amount, Cards, Trait


@singledispatch
def has(trait: Trait, state: State, scope: Scope, card: int, profile: Profile) -> bool:
    """Whether a card has a trait."""
    raise NotImplementedError(trait)


@singledispatch
def gather(cards: Cards, state: State, scope: Scope) -> tuple[int, ...]:
    """The cards meant; for a `Pick`, those that it may pick from."""
    raise NotImplementedError(cards)


@singledispatch
def includes(cards: Cards, state: State, scope: Scope, card: int) -> bool:
    """Whether a card is among those meant."""
    return card in gather(cards, state, scope)


@singledispatch
def measure(amount: Amount, state: State, scope: Scope) -> int:
    """An amount's value now."""
    raise NotImplementedError(amount)


@singledispatch
def holds(condition: Condition, state: State, scope: Scope) -> bool:
    """Whether a condition is true now."""
    raise NotImplementedError(condition)
