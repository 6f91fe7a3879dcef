"""The draw and dig Spells, and which of them a turn still allows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Takes(Enum):
    """What becomes of the cards that a Spell shows."""

    ALL = auto()
    """They are drawn."""
    ONE_THEN_SHUFFLES = auto()
    ONE_THEN_BURIES = auto()
    """The others go to the bottom of the Deck."""


class Mode(NamedTuple):
    """One way to pay for a Spell, and how many cards it then shows."""

    shows: int
    from_deck: int = 0
    """Banished from the top, unseen."""
    from_extra_deck: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawSpell:
    name: str
    modes: tuple[Mode, ...]
    """The shallowest first."""
    takes: Takes = Takes.ALL
    once_per_turn: bool = False
    opens_main_phase: bool = False
    """Nothing may have been played before it."""
    bars_earlier_draws: bool = False
    bars_later_draws: bool = False
    price: str = ""
    """What it costs that no hand shows, as the end of a sentence."""


DRAW_SPELLS = {
    spell.name: spell
    for spell in (
        DrawSpell(name="Pot of Greed", modes=(Mode(2),)),
        DrawSpell(name="Upstart Goblin", modes=(Mode(1),), price="gives your opponent 1000 LP"),
        DrawSpell(
            name="Pot of Desires",
            modes=(Mode(2, from_deck=10),),
            once_per_turn=True,
            price="may banish cards that you need in the Deck",
        ),
        DrawSpell(
            name="Pot of Extravagance",
            modes=(Mode(1, from_extra_deck=3), Mode(2, from_extra_deck=6)),
            opens_main_phase=True,
            bars_later_draws=True,
            price="may banish cards that you need in the Extra Deck",
        ),
        DrawSpell(
            name="Pot of Prosperity",
            modes=(Mode(3, from_extra_deck=3), Mode(6, from_extra_deck=6)),
            takes=Takes.ONE_THEN_BURIES,
            once_per_turn=True,
            bars_earlier_draws=True,
            bars_later_draws=True,
            price="halves the damage that you deal that turn",
        ),
        DrawSpell(
            name="Pot of Duality",
            modes=(Mode(3),),
            takes=Takes.ONE_THEN_SHUFFLES,
            once_per_turn=True,
            price="stops you Special Summoning that turn",
        ),
    )
}


class Play(NamedTuple):
    pile: int
    spell: DrawSpell
    mode: Mode

    @property
    def draws(self) -> bool:
        return self.spell.takes is Takes.ALL

    @property
    def gains(self) -> int:
        return self.mode.shows if self.draws else 1


class Turn(NamedTuple):
    """What the Spells played so far have left. It is the same whichever cards they showed."""

    deck: int
    """The cards still to be drawn, leaving out any that were buried."""
    extra_deck: int
    played: tuple[Play, ...] = ()

    def plays(self, spells: Mapping[int, DrawSpell]) -> Iterator[Play]:
        """What could be played next, from the Spells of each pile."""
        for pile, spell in spells.items():
            if self._allows(spell):
                modes = [mode for mode in spell.modes if self._affords(mode)]
                # One more card drawn can break a maximum, but one more to choose from never hurts.
                for mode in modes if spell.takes is Takes.ALL else modes[-1:]:
                    yield Play(pile, spell, mode)

    def after(self, play: Play) -> "Turn":
        gone = 1 if play.spell.takes is Takes.ONE_THEN_SHUFFLES else play.mode.shows
        return Turn(
            self.deck - play.mode.from_deck - gone,
            self.extra_deck - play.mode.from_extra_deck,
            tuple(sorted((*self.played, play), key=lambda each: (each.pile, each.mode))),
        )

    def _affords(self, mode: Mode) -> bool:
        return mode.from_deck + mode.shows <= self.deck and mode.from_extra_deck <= self.extra_deck

    def _allows(self, spell: DrawSpell) -> bool:
        return not any(
            spell.opens_main_phase
            or (spell.once_per_turn and spell.name == earlier.spell.name)
            or (spell.bars_earlier_draws and earlier.draws)
            or (spell.takes is Takes.ALL and earlier.spell.bars_later_draws)
            for earlier in self.played
        )
