"""Finds a run of letters in every name of every card, and says how well it sits in each."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cards.catalogue import KnownCard
from cards.names import LANGUAGES, fold, plain
from cards.search.arrays import Places, code_units

_WORD = re.compile(r"[^\W_]+|&")
_SPACE = ord(" ")
# From here on, Unicode holds the scripts in which a word may start at any character.
_UNSPACED_SCRIPTS = 0x2E80
_LANGUAGE_BITS = {language: 1 << place for place, language in enumerate(LANGUAGES)}


class Fit(IntEnum):
    NONE = 0
    INSIDE_WORD = 1
    WORD_START = 2
    WHOLE_WORDS = 3
    NAME_START = 4
    FIRST_WORDS = 5
    WHOLE_NAME = 6


class Spellings:
    """The folded names end to end, with the places of each pair of letters.

    Spaces are kept apart from the letters, so that "blueeyes" and "dd crow" are found.
    """

    def __init__(self, cards: Sequence[KnownCard]) -> None:
        names, owners, languages = [], [], []
        fold_word = cache(fold)
        for place, card in enumerate(cards):
            spellings: dict[str, int] = {}
            for name, bit in _names_of(card):
                spelling = " ".join(words_of(name, fold_word))
                spellings[spelling] = spellings.get(spelling, 0) | bit
            names.append("".join(f" {spelling}\0" for spelling in spellings))
            owners += [place] * len(spellings)
            languages += spellings.values()
        self.owners = np.array(owners, np.int32)
        """The place in the index of each spelling's card."""
        self._languages = np.array(languages, np.uint16)

        spaced = code_units("\0" + "".join(names))
        is_letter = spaced != _SPACE
        self._letters = spaced[is_letter]
        unspaced = self._letters >= _UNSPACED_SCRIPTS
        self._is_boundary = np.roll(~is_letter, 1)[is_letter] | (self._letters == 0)
        self._is_boundary |= unspaced | np.roll(unspaced, 1)
        self._starts = np.flatnonzero(self._letters == 0).astype(np.int32) + 1
        self._word_starts = np.flatnonzero(self._is_boundary).astype(np.int32)
        self._initials = self._letters[self._word_starts]
        pairs = _pairs(self._letters)
        self._pair_places = np.argsort(pairs, kind="stable").astype(np.int32)
        self._pair_starts = np.append(0, np.bincount(pairs, minlength=1 << 16).cumsum())

    def __getitem__(self, spelling: int) -> str:
        letters = self._letters[self._starts[spelling] : self._starts[spelling + 1] - 1]
        return letters.tobytes().decode("utf-16-le")

    def are_in(self, spellings: Places, *languages: str) -> NDArray[np.bool_]:
        return self._languages[spellings] & sum({_LANGUAGE_BITS[code] for code in languages}) > 0

    def fits(self, folded: str) -> NDArray[np.uint8]:
        """The best `Fit` of the letters in each spelling."""
        wanted = code_units(folded)
        places = self._find(wanted)
        ends = places + len(wanted)
        opens_word, closes_word = self._is_boundary[places], self._is_boundary[ends]
        opens_name, closes_name = self._letters[places - 1] == 0, self._letters[ends] == 0
        fit = np.where(
            opens_word,
            Fit.WORD_START.value + closes_word + opens_name * (2 + closes_name),
            Fit.INSIDE_WORD.value,
        )
        best = np.zeros(len(self.owners), np.uint8)
        np.maximum.at(best, self._starts.searchsorted(places, "right") - 1, fit.astype(np.uint8))
        return best

    def _find(self, wanted: NDArray[np.uint16]) -> NDArray[np.int32]:
        if len(wanted) == 1:
            return self._word_starts[self._initials == wanted[0]]
        pairs = _pairs(wanted).astype(np.intp)
        starts, ends = self._pair_starts[pairs], self._pair_starts[pairs + 1]
        rarest = int((ends - starts).argmin())
        places: NDArray[np.int32] = self._pair_places[starts[rarest] : ends[rarest]] - rarest
        for offset, letter in enumerate(wanted):
            # Both ends of the array hold a separator, which no letter equals.
            places = places[self._letters.take(places + offset, mode="clip") == letter]
            if not len(places):
                return places
        # What starts inside a word stays in it: "ash" is not in "Gaia Shield".
        inside = np.flatnonzero(~self._is_boundary[places])
        strays = self._is_boundary[places[inside, None] + np.arange(len(wanted))].any(axis=1)
        return np.delete(places, inside[strays])


def words_of(name: str, fold_word: Callable[[str], str] = fold) -> Iterator[str]:
    return map(fold_word, _WORD.findall(plain(name)))


def _names_of(card: KnownCard) -> Iterator[tuple[str, int]]:
    for language, name in {"en": card.name, **card.names}.items():
        yield name, _LANGUAGE_BITS[language]
    for name in card.other_names:
        yield name, 0


def _pairs(letters: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """A 16-bit hash of each letter with the next. No two pairs of Latin letters share one."""
    return letters[:-1] * np.uint16(251) + letters[1:]
