"""The start of a duel, the order of a turn, and the ways that a duel ends."""

import pytest

from engine import duel
from engine.rule_sets import rule_set
from engine.tests import inventions as c
from engine.tests.table import Table

DECK = duel.Side(main=(c.PEBBLE,) * 40)


@pytest.mark.parametrize(
    ("rules", "life", "first_hand", "zones", "extra_zones"),
    [
        ("master", 8000, 5, 5, 2),
        ("master-2017", 8000, 5, 5, 2),
        ("master-2014", 8000, 5, 5, 0),
        ("classic", 8000, 6, 5, 0),
        ("genesys", 8000, 5, 5, 0),
        ("speed", 4000, 4, 3, 0),
        ("duel-links", 4000, 4, 3, 2),
        ("rush", 8000, 5, 3, 0),
    ],
)
def test_a_duel_opens_as_its_rule_set_says(rules, life, first_hand, zones, extra_zones):
    seen = duel.view(duel.start(rule_set(rules), DECK, DECK), 0)
    you = seen["players"][0]
    assert (you["life"], len(you["hand"])) == (life, first_hand)
    assert len(you["monster_zones"]) == len(you["spell_zones"]) == zones
    assert len(seen["extra_monster_zones"]) == extra_zones


def test_the_phases_come_in_order_and_the_second_player_draws():
    table = Table().play("Enter the Battle Phase", "Enter Main Phase 2", "End the turn")
    assert table.log == [
        "Battle Phase.",
        "Main Phase 2.",
        "End Phase.",
        "Turn 4: Player 2.",
        "Draw Phase.",
        "Player 2 draws Pebble.",
        "Standby Phase.",
        "Main Phase 1.",
    ]


def test_the_first_turn_has_no_battle_phase():
    table = Table(turn=1)
    assert table.labels == ["End the turn"]
    assert table.play("End the turn").can("Enter the Battle Phase")


def test_the_battle_phase_leads_only_to_main_phase_2():
    table = Table().play("Enter the Battle Phase")
    assert table.labels == ["Enter Main Phase 2"]
    assert table.play("Enter Main Phase 2").labels == ["End the turn"]


def test_main_phase_2_does_not_give_a_second_normal_summon():
    table = Table(hand=[c.SCOUT, c.SQUIRE, c.SPARK])
    table.play("Normal Summon Scout", "Enter the Battle Phase", "Enter Main Phase 2")
    assert table.can("Activate Spark")
    assert not table.can("Normal Summon")


def test_an_effect_of_the_standby_phase_happens_there():
    table = Table(face_up=[c.SKETCHBOOK]).next_turn()
    assert table.life == (8015, 8000)
    assert table.log[-5] == "Standby Phase."


def test_the_hand_is_cut_to_six_in_the_end_phase():
    table = Table(hand=[c.SCOUT] * 6 + [c.WALL, c.GIANT])
    table.play("End the turn", "Choose Wall", "Choose Giant")
    assert table.graveyard() == ["Giant", "Wall"]


def test_a_player_at_0_lp_loses():
    table = Table(hand=[c.SPARK])
    table.state.life[1] = 400
    assert table.play("Activate Spark").state.outcome == (0, duel.Ending.LIFE_POINTS)
    assert table.life == (8000, 0)
    assert table.labels == []


def test_a_player_who_cannot_draw_loses():
    table = Table(deck=[c.PEBBLE]).next_turn()
    assert not table.state.outcome
    assert table.next_turn().state.outcome == (1, duel.Ending.DECK_OUT)


def test_a_card_can_win_the_duel():
    table = Table(hand=[c.CROWN, c.SCOUT, c.MUSTER], deck=[c.WALL]).play("Activate Muster")
    assert table.state.outcome == (0, duel.Ending.CARD)


def test_a_player_may_surrender_in_the_middle_of_a_choice():
    table = Table(hand=[c.SMITE], monsters=[c.SCOUT, c.WALL]).begin("Activate Smite")
    table.apply(duel.action_from_json({"do": "surrender", "player": 1}))
    assert table.state.outcome == (0, duel.Ending.SURRENDER)


def test_losing_together_is_a_draw():
    table = Table(hand=[c.QUAKE]).play("Activate Quake")
    assert table.state.outcome == (None, duel.Ending.LIFE_POINTS)
    assert table.log[-1] == "The duel is a draw: LP reached 0."


def test_an_endless_loop_of_mandatory_effects_is_a_draw():
    text = (
        "If this card is Summoned: Destroy it. "
        "If this card is destroyed: Special Summon it in Attack Position."
    )
    table = Table(hand=[c.monster("Phoenix", text=text)]).play("Normal Summon Phoenix")
    assert table.state.outcome == (None, duel.Ending.LOOP)
