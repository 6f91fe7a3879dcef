from dataclasses import replace
from itertools import product

import pytest

from engine.errors import InputError
from engine.odds import DRAW_SPELLS, Need, Question, best_ratios, opening_odds

POT = "Pot of Desires"
QUESTION = Question(
    deck={"a": 1, "b": 2, "both": 1, "brick": 2, "blank": 12, POT: 1},
    groups={"A": ["a", "both"], "B": ["b", "both", "new"], "Brick": ["brick"]},
    any_of=[{"A": Need(1), "B": Need(1), "Brick": Need(0, 0)}],
    hand_size=4,
    draw_spells=DRAW_SPELLS,
)
RANGES = {"a": range(4), "b": range(4), "both": range(3), "brick": range(1, 3), POT: range(3)}
SIZES = range(19, 21)


def points_over(copies):
    return max(0, 2 * copies["both"] + copies["a"] + copies[POT] - 4)


@pytest.mark.parametrize("excess", [lambda copies: 0, points_over])
def test_it_matches_exhaustive_search(excess):
    lists = [dict(zip(RANGES, copies, strict=True)) for copies in product(*RANGES.values())]
    edited = [replace(QUESTION, deck=QUESTION.deck | each) for each in lists if not excess(each)]
    chances = [opening_odds(each).probability for each in edited if each.deck_size in SIZES]
    found = best_ratios(QUESTION, RANGES, SIZES, excess=excess)
    assert found.proven
    assert [each.odds.probability for each in found.lists] == pytest.approx(sorted(chances)[:-6:-1])
    assert not any(excess(each.copies) for each in found.lists)


def test_of_lists_that_open_alike_it_offers_the_nearest():
    found = best_ratios(QUESTION, {"b": range(4), "new": range(4)}, range(20, 21))
    assert [each.copies for each in found.lists] == [{"b": 3, "new": 0}]


def test_out_of_budget_it_gives_the_best_so_far_and_says_so():
    shares = []
    found = best_ratios(QUESTION, RANGES, SIZES, budget=5e6, progress=shares.append)
    assert not found.proven
    assert found.lists[0].odds.probability > opening_odds(QUESTION).probability
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_with_no_legal_list_it_gives_the_nearest():
    found = best_ratios(QUESTION, RANGES, SIZES, excess=lambda copies: 1 + copies["a"])
    assert found.lists == []
    assert found.nearest["a"] == 0


def test_ranges_that_cannot_make_the_size_are_refused():
    with pytest.raises(InputError, match="Main Deck of 13 to 24 cards"):
        best_ratios(QUESTION, RANGES, range(40, 61))
