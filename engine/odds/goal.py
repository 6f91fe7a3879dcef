"""Tests many hands at once against a condition."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.errors import InputError
from engine.odds.question import Alternative

Counts = NDArray[np.int16]
"""A row for each pile and a column for each hand, or each Deck: how many cards it holds."""
Flags = NDArray[np.bool_]
_Piles = frozenset[int]

_MAX_BOUNDS = 1000


class _Bound(NamedTuple):
    piles: _Piles
    cards: int
    is_maximum: bool = False

    def holds(self, tally: Counts) -> Flags:
        return tally <= self.cards if self.is_maximum else tally >= self.cards


class Goal:
    def __init__(
        self, any_of: Sequence[Alternative], groups: Mapping[str, _Piles], pile_count: int
    ) -> None:
        self._alternatives = [
            list(islice(_bounds(each, groups), _MAX_BOUNDS + 1)) for each in any_of
        ]
        every_bound = set[_Bound]().union(*self._alternatives)
        count = sum(map(len, self._alternatives))
        if count > _MAX_BOUNDS:
            message = "The alternatives ask for too many overlapping groups at once. Use fewer."
            raise InputError(message, field="any_of", code="too_large")
        self.work_per_hand = pile_count * (1 + count / 50)
        self.work_per_call = 1000 * count + 50 * sum(len(bound.piles) for bound in every_bound)
        self._harmless = {
            bound: np.array(
                [[(pile in bound.piles) != bound.is_maximum] for pile in range(pile_count)]
            )
            for bound in every_bound
        }
        """For a hand on the edge of a bound, the piles whose card leaves it inside."""

    def met_by(self, hands: Counts) -> Flags:
        tally = cache(lambda piles: _tally(hands, piles))
        met = np.zeros(hands.shape[1], bool)
        for bounds in self._alternatives:
            fits = np.ones_like(met)
            for bound in bounds:
                fits &= bound.holds(tally(bound.piles))
            met |= fits
        return met

    def outs(self, hands: Counts) -> Flags:
        """For each pile and hand: is the condition met with one more card of that pile?"""
        tally = cache(lambda piles: _tally(hands, piles))
        outs = np.zeros(hands.shape, bool)
        for bounds in self._alternatives:
            fits = np.ones_like(outs)
            for bound in bounds:
                without, with_one = (bound.holds(tally(bound.piles) + n) for n in (0, 1))
                fits &= (without & with_one) | (self._harmless[bound] & (without | with_one))
            outs |= fits
        return outs


def _tally(hands: Counts, piles: _Piles) -> Counts:
    tally = np.zeros(hands.shape[1], np.int16)
    for pile in piles:
        tally += hands[pile]
    return tally


def _bounds(alternative: Alternative, groups: Mapping[str, _Piles]) -> Iterator[_Bound]:
    """Hall's theorem: each minimum can have cards of its own exactly when every union of groups
    holds as many cards as those groups need together. Only overlapping groups add anything.
    """
    wanted = [(groups[name], need.min) for name, need in alternative.items() if need.min]
    unions: set[_Piles] = set()
    fresh = {piles for piles, _ in wanted}
    while fresh:
        for union in fresh:
            yield _Bound(union, sum(least for piles, least in wanted if piles <= union))
        unions |= fresh
        fresh = {union | piles for union in fresh for piles, _ in wanted if union & piles} - unions
    for name, need in alternative.items():
        if need.max is not None:
            yield _Bound(groups[name], need.max, is_maximum=True)
