"""A Schemathesis hook that puts real formats, cards and ids into generated requests.

Left alone, nearly all of them would stop at "no such format" or a 404. The real ids come in
the variable GROUNDING, as JSON.
"""

import json
import os
from random import Random

import schemathesis

CARDS = [
    *("Pot of Greed", "Dark Magician", "Blue-Eyes White Dragon", "Stardust Dragon", "Dark Hole"),
    *("Ash Blossom & Joyous Spring", "Upstart Goblin", "Polymerization", 89631139, 46986414),
]
FORMATS = ["tcg", "ocg", "genesys", "speed", "rush", "goat", "duel-links", "duelist-kingdom"]
REAL = {
    "format": FORMATS,
    "like": FORMATS,
    "deck": [{"main": CARDS * 2}, {"main": CARDS * 4, "side": CARDS}, "3 Dark Magician\n1 Pot"],
    "groups": [{"A": CARDS[:2], "B": CARDS[1:3]}],
    "any_of": [[{"A": {"min": 1}}], [{"A": {"min": 1, "max": 1}}, {"B": {"min": 2}}]],
    "card": CARDS,
    "text": ["Forbidden\nPot of Greed\nLimited\nDark Hole\nNo such card"],
    **{
        name: [CARDS[:1], CARDS[1:3]]
        for name in ("hand", "field", "monsters", "side_in", "side_out")
    },
    **dict.fromkeys(("number", "game", "revision", "base_revision"), (1, 2)),
    **json.loads(os.environ["GROUNDING"]),
}
_REAL_SHARE = 0.85


def _grounded(value, dice):
    if isinstance(value, list):
        return [_grounded(item, dice) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: dice.choice(REAL[name])
        if name in REAL and dice.random() < _REAL_SHARE
        else _grounded(inner, dice)
        for name, inner in value.items()
    }


@schemathesis.hook
def before_call(context, case, kwargs):
    dice = Random(ascii([case.path_parameters, case.query, case.body]))
    case.path_parameters = _grounded(case.path_parameters, dice)
    case.query = _grounded(case.query, dice)
    if case.media_type == "application/json":
        case.body = _grounded(case.body, dice)
        if isinstance(case.body, dict) and "deck" in case.body:
            case.body.pop("deck_id", None)
