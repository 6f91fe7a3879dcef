"""Exact odds under the best play: expectimax over every hand, a whole layer at a time.

A choice takes the best of the averages over what is still unseen, so it has no hindsight.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from math import comb
from operator import mul
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.odds.budget import IntractableError, Meter
from engine.odds.draw_spells import Play, Takes, Turn
from engine.odds.goal import Counts, Flags
from engine.odds.piles import Deal

_Chances = NDArray[np.float64]
_Indices = NDArray[np.intp]

_LONGEST_CHAIN = 16


class _Positions(NamedTuple):
    hands: Counts
    decks: Counts
    """What the player has not seen, so any cards that were banished face-down are in it."""

    def pick(self, columns: _Indices) -> "_Positions":
        return _Positions(self.hands.take(columns, 1), self.decks.take(columns, 1))

    @property
    def unseen(self) -> int:
        return int(self.decks[:, 0].sum())


class Solver:
    """Each method gives, for each of its positions, the chance of meeting the goal from there."""

    def __init__(self, deal: Deal, meter: Meter) -> None:
        self._deal = deal
        self._goal = deal.piles.goal
        self._spells = deal.spells
        self._meter = meter

    def solve(self) -> float:
        # No sense in beginning if the opening hands alone are too many.
        hands = _count_hands(self._deal.sizes, self._deal.hand_size - 1)
        self._meter.require(hands * (self._goal.work_per_hand + len(self._deal.sizes)))
        turn = self._deal.first_turn
        deck = self._deal.unplayed(turn)
        start = _Positions(np.zeros_like(deck), deck)
        return min(1.0, float(self._draw(start, self._deal.hand_size, turn)[0]))

    def _draw(self, at: _Positions, count: int, turn: Turn) -> _Chances:
        """With `count` cards to draw before `turn` goes on."""
        if count > 1:
            return self._reveal(at, lambda on: self._draw(on, count - 1, turn), to_hand=True)
        outs = self._outs(at)
        piles, columns, chances = self._rescues(at, outs, turn)
        rescued = np.bincount(columns, chances * at.decks[piles, columns], outs.shape[1])
        wins: _Chances = (at.decks * outs).sum(0, np.int16) + rescued
        return wins / at.unseen

    def _reveal(
        self, at: _Positions, then: Callable[[_Positions], _Chances], *, to_hand: bool
    ) -> _Chances:
        """The average of `then` over the top card of the Deck."""
        self._meter.spend(4 * at.decks.size)
        piles, columns = at.decks.nonzero()
        chances = self._after_moving(at, piles, columns, then, to_hand=to_hand, from_deck=True)
        return np.bincount(columns, chances * at.decks[piles, columns]) / at.unseen

    def _rescues(
        self, at: _Positions, outs: Flags, turn: Turn, shown: Counts | None = None
    ) -> tuple[_Indices, _Indices, _Chances]:
        """Each pile and position where one more card leaves a failing hand with a Spell to play,
        and its chance then. The card is from `shown`, or else from the Deck.
        """
        playable = list({play.pile for play in turn.plays(self._spells)})
        has_spell = np.zeros_like(outs)
        has_spell[:, at.hands[playable].any(0)] = True
        has_spell[playable] = True
        source = at.decks if shown is None else shown
        piles, columns = (has_spell & ~outs & (source > 0)).nonzero()
        if not columns.size:
            return piles, columns, np.zeros(0)
        self._meter.spend(4 * columns.size)
        chances = self._after_moving(
            at, piles, columns, lambda on: self._choose(on, turn), from_deck=shown is None
        )
        return piles, columns, chances

    def _choose(self, at: _Positions, turn: Turn) -> _Chances:
        """For failing hands: the best of the Spells that they hold."""
        if len(turn.played) > _LONGEST_CHAIN or _shuffled_unevenly(turn):
            raise IntractableError
        best = np.zeros(at.hands.shape[1])
        for play in turn.plays(self._spells):
            if (columns := at.hands[play.pile].nonzero()[0]).size:
                holding = at.pick(columns)
                holding.hands[play.pile] -= 1
                best[columns] = np.maximum(best[columns], self._play(holding, play, turn))
        return best

    def _play(self, at: _Positions, play: Play, turn: Turn) -> _Chances:
        # Banishing unseen cards changes no odds: those below them are as random as they were.
        shows, turn = play.mode.shows, turn.after(play)
        if play.draws:
            return self._draw(at, shows, turn)
        if not any(turn.plays(self._spells)):
            wanted: _Indices = (at.decks * self._outs(at)).sum(0)
            return 1 - _misses(at.unseen, shows)[wanted]
        if play.spell.takes is Takes.ONE_THEN_SHUFFLES:
            return self._dig_and_shuffle(at, shows, turn)
        return self._dig_and_bury(at, shows, turn)

    def _dig_and_shuffle(self, at: _Positions, shows: int, turn: Turn) -> _Chances:
        """The cards left behind go back, so only the best one shown matters."""
        outs = self._outs(at)
        worth = outs.astype(np.float64)
        piles, columns, chances = self._rescues(at, outs, turn)
        worth[piles, columns] = chances
        self._meter.spend(4 * worth.size)
        best_first = np.argsort(-worth, 0)
        as_good = np.take_along_axis(at.decks, best_first, 0).cumsum(0)
        is_best_shown = -np.diff(_misses(at.unseen, shows)[as_good], axis=0, prepend=1)
        average: _Chances = (np.take_along_axis(worth, best_first, 0) * is_best_shown).sum(0)
        return average

    def _dig_and_bury(self, at: _Positions, shows: int, turn: Turn) -> _Chances:
        """The cards left behind are out of the next Spell's reach, so all of them matter."""
        shown = self._deal.unplayed(turn) - at.hands - at.decks
        outs = self._outs(at)
        found = (outs & (shown > 0)).any(0)
        best = np.array(found, np.float64)
        if not shows:
            _, columns, chances = self._rescues(at, outs | found, turn, shown)
            np.maximum.at(best, columns, chances)
        elif (columns := np.flatnonzero(~found)).size:
            deeper = partial(self._dig_and_bury, shows=shows - 1, turn=turn)
            best[columns] = self._reveal(at.pick(columns), deeper, to_hand=False)
        return best

    def _after_moving(
        self,
        at: _Positions,
        piles: _Indices,
        columns: _Indices,
        then: Callable[[_Positions], _Chances],
        *,
        from_deck: bool,
        to_hand: bool = True,
    ) -> _Chances:
        """`then` for each position with a card of its pile moved. Equal results are tried once."""
        # While every card that left the Deck is in the hand, the Deck alone tells positions apart.
        buried = not to_hand or not from_deck or self._has_buried(at)
        places = self._places(twice=buried)
        deck_places, hand_places = places[: len(at.decks)], places[len(at.decks) :]
        keys = (deck_places @ at.decks)[columns] - deck_places[piles] * from_deck
        if buried:
            keys += (hand_places @ at.hands)[columns] + hand_places[piles] * to_hand
        distinct, inverse = np.unique(keys, return_inverse=True)
        self._meter.spend(distinct.size * len(at.decks))
        example = np.empty(distinct.size, np.intp)
        example[inverse] = np.arange(keys.size)
        moved, cells = at.pick(columns[example]), (piles[example], np.arange(distinct.size))
        moved.hands[cells] += to_hand
        moved.decks[cells] -= from_deck
        return then(moved)[inverse]

    def _has_buried(self, at: _Positions) -> bool:
        totals = at.hands + at.decks
        return bool((totals != totals[:, :1]).any())

    def _places(self, *, twice: bool) -> NDArray[np.int64]:
        """Place values that write a column of counts, or two, as one number."""
        bases = [size + 1 for size in self._deal.sizes] * (1 + twice)
        *places, limit = accumulate(bases, mul, initial=1)
        if limit > np.iinfo(np.int64).max:
            raise IntractableError
        return np.array(places, np.int64)

    def _outs(self, at: _Positions) -> Flags:
        self._meter.spend(self._goal.work_per_call + self._goal.work_per_hand * at.hands.shape[1])
        return self._goal.outs(at.hands)


def _count_hands(sizes: Sequence[int], cards: int) -> int:
    """The different hands of that many cards from piles of these sizes."""
    ways = [1] + [0] * cards
    for size in sizes:
        ways = [sum(ways[max(0, held - size) : held + 1]) for held in range(cards + 1)]
    return ways[-1]


def _shuffled_unevenly(turn: Turn) -> bool:
    """Cards shuffled back are known not to be among those banished or buried, so the unseen
    cards may no longer be equally likely to come next.
    """
    return any(play.spell.takes is Takes.ONE_THEN_SHUFFLES for play in turn.played) and any(
        play.mode.from_deck or play.spell.takes is Takes.ONE_THEN_BURIES for play in turn.played
    )


def _misses(unseen: int, shows: int) -> _Chances:
    """By how many of the unseen cards are wanted: the chance that none of them is shown."""
    ways = comb(unseen, shows)
    return np.array([comb(unseen - wanted, shows) / ways for wanted in range(unseen + 1)])
