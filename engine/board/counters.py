"""The counters that act by themselves, under a rule set that has `counter_rules`."""

from enum import StrEnum

from engine.board.cards import Profile
from engine.board.keywords import is_labyrinth
from engine.board.state import State
from engine.effects.words import Zone

_DAMPING = 300


class Counter(StrEnum):
    WATER = "Water"
    RUST = "Rust"
    POISON = "Poison"
    ILLUSION = "Illusion"
    REVEAL = "Reveal"
    LABYRINTH = "Labyrinth"
    PETRIFY = "Petrify"


def bears(state: State, card: int, counter: Counter) -> int:
    """How many act on a card: none, under rules that make them plain markers."""
    if not state.rules.counter_rules or card not in state.placed:
        return 0
    return dict(state.placed[card].counters).get(counter, 0)


def may_bear(state: State, card: int, seen: Profile, counter: str) -> bool:
    """Whether an effect can place a counter of this kind on a card on the field."""
    placed = state.placed[card]
    if not placed.face_up and not placed.hiding:
        return False
    if state.rules.counter_rules and counter == Counter.RUST:
        return seen.race == "Machine"
    if state.rules.counter_rules and counter == Counter.LABYRINTH:
        aside = (*state.pile(0, Zone.ASIDE), *state.pile(1, Zone.ASIDE))
        return any(is_labyrinth(state.card(each).facts) for each in aside)
    return True


def weakening(state: State, card: int, seen: Profile) -> tuple[int, int]:
    """The ATK and the DEF that its counters take from a monster."""
    is_doused = bears(state, card, Counter.WATER) and (
        seen.attribute == "FIRE" or seen.race == "Thunder"
    )
    both = _DAMPING * (bool(is_doused) + bears(state, card, Counter.RUST))
    poisoned = bears(state, card, Counter.POISON)
    return both + (state.placed[card].wasted if poisoned else 0), both
