"""A short check on where a game stands, to tell whether a later engine has reached the same."""

import json
from hashlib import sha256

from engine.duel import State
from engine.effects.words import Zone

_LENGTH = 8


def check_of(state: State) -> str | None:
    """None while a question is open, since another release may ask other ones on the way.

    Games store it, so what goes into it must never change.
    """
    if state.question and not state.outcome:
        return None
    standing = [
        (card, placed.slot, placed.position.name, sorted(placed.counters), list(placed.materials))
        for card, placed in sorted(state.placed.items())
    ]
    facts = (
        state.turn,
        state.phase.name,
        list(state.life),
        [(zone.name, int(side)) for zone, side in zip(state.zone, state.side, strict=True)],
        [list(state.pile(player, Zone.DECK)) for player in (0, 1)],
        standing,
    )
    return sha256(json.dumps(facts).encode()).hexdigest()[:_LENGTH]
