"""Comparing a card with its rivals."""

from engine.board.cards import Profile
from engine.board.profiles import profile
from engine.board.queries import gather, has
from engine.board.state import Scope, State
from engine.effects.extremes import Extreme


@has.register
def _(trait: Extreme, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    rivals = (profile(state, each, scope.layer) for each in gather(trait.rivals, state, scope))
    values = [value for each in rivals if (value := each.stat(trait.stat)) is not None]
    return bool(values) and seen.stat(trait.stat) == (max if trait.highest else min)(values)
