"""The questions that the effect language asks of a duel.

They depend on one another (a filter reads ATK, which a condition may change), so they are
declared here, and their cases are in `nouns` and `conditions`.
"""

from engine.board.cards import Profile
from engine.board.dispatch import by_type
from engine.board.state import Scope, State
from engine.effects.conditions import Condition
from engine.effects.nouns import Amount, Cards, Trait


@by_type
def has(trait: Trait, state: State, scope: Scope, card: int, profile: Profile) -> bool:
    """Whether a card has a trait."""
    raise NotImplementedError(trait)


@by_type
def gather(cards: Cards, state: State, scope: Scope) -> tuple[int, ...]:
    """The cards meant; for a `Pick`, those that it may pick from."""
    raise NotImplementedError(cards)


@by_type
def includes(cards: Cards, state: State, scope: Scope, card: int) -> bool:
    """Whether a card is among those meant."""
    return card in gather(cards, state, scope)


@by_type
def measure(amount: Amount, state: State, scope: Scope) -> int:
    """An amount's value now."""
    raise NotImplementedError(amount)


@by_type
def holds(condition: Condition, state: State, scope: Scope) -> bool:
    """Whether a condition is true now."""
    raise NotImplementedError(condition)
