"""The known answers in the shared goldfish cases, played with real cards."""

import json
from math import sqrt

from engine import duel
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


def test_the_rate_by_turn_is_the_known_one(shared, real_catalogue):
    misses, checked = [], 0
    for case in cases_of(shared):
        setup = setup_of(case["request"], real_catalogue)
        games = SURE_GAMES if set(case["by_turn"]) <= {0, 1} else CHANCE_GAMES
        turns = [play(setup, 1, index).goal_turn for index in range(games)]
        for turn, known in enumerate(case["by_turn"], start=1):
            rate = sum(met is not None and met <= turn for met in turns) / games
            checked += 1
            if abs(rate - known) > 3 * sqrt(known * (1 - known) / games):
                misses.append((case["name"], turn, rate, known))
    assert checked
    assert not misses


def test_a_game_replays_on_the_table_to_the_same_end(shared, real_catalogue):
    for case in cases_of(shared):
        setup = setup_of(case["request"], real_catalogue)
        result = play(setup, 5, 0)
        *_, last = duel.replay(start_game(setup, 5, 0), result.actions)
        assert setup.goal.is_met(last) == (result.goal_turn is not None), case["name"]
        assert last.damage_taken[1] == sum(result.damage_by_turn), case["name"]
