"""The known answers in the shared goldfish cases, played with real cards."""

import json
from collections import Counter
from dataclasses import replace
from itertools import count, product
from math import ceil, comb, inf, prod, sqrt

import pytest

from engine import duel
from engine.facts import Category
from engine.goldfish import Goal, Setup, play, start_game
from engine.rule_sets import rule_set

RULES = {"tcg": "master", "goat": "classic", "speed": "speed", "rush": "rush"}
SURE_GAMES = 8
CHANCE_GAMES = 300


def setup_of(request, catalogue):
    def cards(codes):
        return tuple(catalogue.by_code(code).facts for code in codes)

    goal, opponent = request["goal"], request.get("opponent", {})
    return Setup(
        rules=rule_set(RULES[request["format"]]),
        main=cards(request["deck"]["main"]),
        extra=cards(request["deck"]["extra"]),
        going=request["going"],
        turns=request["turns"],
        goal=Goal(
            win=goal.get("win", False),
            damage=goal.get("damage", 0),
            field=cards(goal.get("field", ())),
            hand=cards(goal.get("hand", ())),
        ),
        opponent_monsters=cards(opponent.get("monsters", ())),
        opponent_hand=cards(opponent.get("hand", ())),
    )


def cases_of(shared):
    return map(json.loads, (shared / "cases" / "goldfish.jsonl").read_text().splitlines())


def opening_hands(deck, size):
    """Every kind of hand with its exact chance. The cases pad their decks with idle Traps."""
    padding = [facts for facts in deck if facts.category is Category.TRAP]
    copies = Counter(facts for facts in deck if facts not in padding)
    for counts in product(*(range(n + 1) for n in copies.values())):
        if (rest := size - sum(counts)) >= 0:
            hand = Counter(dict(zip(copies, counts, strict=True))).elements()
            ways = prod(map(comb, copies.values(), counts)) * comb(len(padding), rest)
            yield (*hand, *padding[:rest]), ways / comb(len(deck), size)


def play_and_replay(setup, index):
    """The turn of the goal, and whether any card beyond the opening hand played a part."""
    result = play(setup, 1, index)
    *_, last = duel.replay(start_game(setup, 1, index), result.actions)
    assert last.damage_taken[1] == sum(result.damage_by_turn)
    assert result.goal_turn is None or setup.goal.is_met(last)
    return result.goal_turn or inf, last.reveals > 0


def test_the_sure_cases_are_met_on_the_known_turn(shared, real_catalogue):
    cases = [case for case in cases_of(shared) if set(case["by_turn"]) <= {0, 1}]
    assert cases
    for case in cases:
        setup = setup_of(case["request"], real_catalogue)
        turns = {play_and_replay(setup, index)[0] for index in range(SURE_GAMES)}
        assert turns == {case["by_turn"].index(1) + 1}, case["name"]


def test_the_other_cases_have_the_known_rates(shared, real_catalogue):
    """Weighting each kind of opening hand makes a rate exact unless later cards matter."""
    cases = [case for case in cases_of(shared) if not set(case["by_turn"]) <= {0, 1}]
    assert cases
    for case in cases:
        setup, indexes, games = setup_of(case["request"], real_catalogue), count(), []
        for hand, chance in opening_hands(setup.main, setup.rules.opening_hand):
            fixed, times = replace(setup, opening=hand), ceil(chance * CHANCE_GAMES)
            games += [
                (chance / times, *play_and_replay(fixed, next(indexes))) for _ in range(times)
            ]
        is_exact = not any(revealed for *_, revealed in games)
        for turn, known in enumerate(case["by_turn"], start=1):
            rate = sum(weight for weight, met, _ in games if met <= turn)
            margin = 1e-6 if is_exact else 3 * sqrt(known * (1 - known) / CHANCE_GAMES)
            assert rate == pytest.approx(known, abs=margin), (case["name"], turn)
