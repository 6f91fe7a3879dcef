"""Negation that covers a name or a column, and so reaches cards that arrive later."""

from engine.board.state import Lingering, State
from engine.board.zones import square
from engine.effects.interruptions import NegatedColumn, NegatedName
from engine.effects.words import Zone
from engine.rule_sets import PendulumZones

_AS_SPELL = (Zone.SPELL, Zone.FIELD, Zone.PENDULUM)


def is_silenced(state: State, card: int) -> bool:
    return any(_reaches(entry, state, card) for entry in state.lingering)


def _reaches(entry: Lingering, state: State, card: int) -> bool:
    static = entry.static
    if isinstance(static, NegatedName):
        spared = static.monsters_only and state.zone[card] in _AS_SPELL
        return not spared and static.name == state.card(card).printed.name
    if isinstance(static, NegatedColumn):
        return card != entry.scope.card and static.column == column_of(state, card)
    return False


def column_of(state: State, card: int) -> int | None:
    """For a Spell or Trap in the Spell & Trap Zones. Any other card has none here."""
    zone = state.zone[card]
    in_row = zone is Zone.PENDULUM and state.rules.pendulum_zones is PendulumZones.OUTER
    if zone is not Zone.SPELL and not in_row:
        return None
    return square(state, state.side[card], state.placed[card].slot)[0]
