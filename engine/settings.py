"""The values of a rule set that players may choose for themselves."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from engine.errors import InputError
from engine.keywords import monster_word

MOST_POINTS = 9999
_MOST_PAIRS = 60
_PAIR = re.compile(r"\s*([A-Za-z][A-Za-z -]{0,29}?)\s*>\s*([A-Za-z][A-Za-z -]{0,29}?)\s*")


@dataclass(frozen=True)
class Setting:
    label: str
    takes: Literal["switch", "points", "pairs"]
    meaning: str

    def checked(self, value: object) -> Any:
        """The value as a rule set holds it."""
        if self.takes == "switch":
            if not isinstance(value, bool):
                raise self._refuse("true or false")
            return value
        if self.takes == "points":
            if type(value) is not int or not 0 <= value <= MOST_POINTS:
                raise self._refuse(f"a whole number from 0 to {MOST_POINTS}")
            return value
        if not isinstance(value, list | tuple) or len(value) > _MOST_PAIRS:
            raise self._refuse(f"a list of at most {_MOST_PAIRS} pairs")
        return tuple(map(self._pair, value))

    def _pair(self, text: object) -> str:
        match = _PAIR.fullmatch(text) if isinstance(text, str) else None
        sides = [monster_word(side) for side in match.groups()] if match else []
        if not sides or None in sides:
            raise self._refuse('pairs of Attributes or Types, such as "WATER > FIRE"')
        return f"{sides[0]} > {sides[1]}"

    def _refuse(self, wanted: str) -> InputError:
        return InputError(f"{self.label} must be {wanted}.", field="settings")


SETTINGS = {
    "terrain_bonus": Setting(
        "Terrain bonus",
        "points",
        "The ATK and DEF that a Terrain gives the monsters it favours, unless its card says.",
    ),
    "symbols": Setting("Symbols", "switch", "Both players agree that each may bring a Symbol."),
    "alignment_chart": Setting(
        "Alignment chart",
        "pairs",
        'Pairs such as "WATER > FIRE". When the two battle, the second is the weaker side.',
    ),
    "alignment_penalty": Setting(
        "Alignment penalty", "points", "The ATK that the weaker side of the chart loses."
    ),
    "draw_or_attack": Setting(
        "Draw or attack",
        "switch",
        "You may skip your draw. If you draw, you cannot attack that turn.",
    ),
    "must_place_wall": Setting(
        "Must place a wall",
        "switch",
        "With no monster you must play one before your turn ends, and gain no Idle Counter.",
    ),
    "must_block": Setting(
        "Must block",
        "switch",
        "You lose if a Battle Phase opens with two or more attackers, more than you have "
        "monsters, and you have no Set Trap.",
    ),
}
