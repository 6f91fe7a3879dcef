import json
from math import comb

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from simulations.models import Simulation
from simulations.tests.decks import DRAGON, ELF, GUARDIAN, THREE_GUARDIANS


def test_a_new_simulation_is_queued_and_published_after_the_commit(
    api, start, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as published:
        report = api.get(start()).json()
    assert (report["status"], report["games_done"], report["findings"]) == ("queued", 0, None)
    assert len(published) == 1


def test_the_rate_agrees_with_the_exact_odds_and_the_findings_explain_it(simulate):
    report = simulate(games=300)
    low, high = report["intervals"][0]
    findings = report["findings"]
    assert (report["status"], report["games_done"]) == ("done", 300)
    assert low < 1 - comb(17, 5) / comb(20, 5) < high
    assert report["by_turn"] == [report["met_on_turn"][0] / 300]
    assert (report["lower_bound"], report["caveats"]) == (False, [])
    assert findings["openers"][0] == {
        "card": GUARDIAN,
        "games": report["met_on_turn"][0],
        "rate_with": 1.0,
        "rate_without": 0.0,
        "clear": True,
    }
    assert [hand["cards"] for hand in findings["failed_hands"]] == [[DRAGON] * 5]
    assert findings["end_boards"][0]["cards"] == [GUARDIAN]


def test_the_damage_curve_is_a_running_total(simulate):
    report = simulate(deck={"main": [GUARDIAN] * 20}, going="second", turns=3, goal=None, games=2)
    assert [turn["mean"] for turn in report["findings"]["damage"]][:2] == [1400, 4200]
    assert report["by_turn"] == [0, 0, 1]


def test_a_seed_fixes_the_result_however_the_list_is_written(simulate):
    reversed_list = {"main": THREE_GUARDIANS["main"][::-1]}
    assert simulate()["findings"] == simulate(deck=reversed_list)["findings"]
    assert simulate()["findings"] != simulate(seed=2)["findings"]


def test_an_unknown_card_is_drawn_and_makes_the_rate_a_lower_bound(simulate):
    report = simulate(deck={"main": [GUARDIAN] * 3 + [123] * 7})
    assert (report["coverage"]["copies"], report["coverage"]["modelled"]) == (10, 3)
    assert report["lower_bound"]
    assert report["caveats"][0]["message"].startswith("7 of the deck's 10 cards")


def test_a_goal_that_the_deck_cannot_meet_is_pointed_out(simulate):
    report = simulate(goal={"hand": [ELF]}, games=2)
    assert report["by_turn"] == [0]
    assert {"code": "goal", "message": f"The deck lacks {ELF} for this goal."} in report["caveats"]


def test_a_form_carries_a_file_and_its_goal_as_json(api):
    form = {
        "file": SimpleUploadedFile("Guardians.txt", f"3 {GUARDIAN}\n3 {ELF}".encode()),
        "format": "tcg",
        "goal": json.dumps({"damage": 1400}),
    }
    report = api.post("/api/v1/simulations/", form, format="multipart").json()
    assert (report["name"], report["goal_text"]) == ("Guardians", "Deal 1,400 damage")


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"games": 100_001}, "games", "from 1 to 100,000 games"),
        ({"games": True}, "games", "from 1 to 100,000 games"),
        ({"turns": 21}, "turns", "from 1 to 20 turns"),
        ({"turns": 0}, "turns", "from 1 to 20 turns"),
        ({"going": "third"}, "going", "first or second"),
        ({"seed": 10**30}, "seed", "less than"),
        ({"goal": {}}, "goal", "A goal needs"),
        ({"goal": {"win": False}}, "goal", "A goal needs"),
        ({"goal": ["win"]}, "goal", "Expected a dictionary"),
        ({"goal": {"damage": 1, "feild": []}}, "goal.feild", "no “feild”"),
        ({"goal": {"field": GUARDIAN}}, "goal.field", "a list"),
        ({"goal": {"field": [None]}}, "goal.field.0", "a code or a name"),
        ({"goal": {"field": ["Celtik Guardian"]}}, "goal.field", f"Did you mean {GUARDIAN}?"),
        ({"opponent": {"hand": [1]}}, "opponent.hand", "No card is known"),
        ({"opponent": {"monsters": [ELF] * 6}}, "opponent", "Only 5 monsters"),
        ({"opponent": {"monsters": ["Polymerization"]}}, "opponent", "not a monster"),
        ({"overrides": {GUARDIAN: "a\0b"}}, "overrides", "Null characters"),
        ({"overrides": {GUARDIAN: "a" * 2000}}, "overrides", "no more than 1500"),
        ({"deck": {"main": []}}, "deck", "empty"),
        ({"deck": {"main": [ELF]}}, "deck", "at least 5 cards"),
        ({"revision": 1}, "revision", "Only a saved deck"),
        ({"format": "tgc"}, "format", "no format called"),
    ],
)
def test_bad_input_is_refused_with_its_field_and_cause(api, change, field, cause):
    answer = api.post("/api/v1/simulations/", {"deck": THREE_GUARDIANS, "format": "tcg", **change})
    error = answer.json()["error"]
    assert (answer.status_code, error["field"]) == (400, field)
    assert cause in error["message"]
    assert not Simulation.objects.exists()
