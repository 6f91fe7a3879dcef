"""Where Speed Duel and Rush Duel differ."""

import pytest

from engine import duel
from engine.facts import CardFacts, Category
from engine.rule_sets import rule_set
from engine.tests import inventions as c
from engine.tests.table import Seat, Table

PIECES = [c.COLOSSUS_L, c.COLOSSUS, c.COLOSSUS_R]


@pytest.mark.parametrize("rules", ["speed", "duel-links", "rush"])
def test_there_are_three_zones_and_no_main_phase_2(rules):
    table = Table(rules, hand=[c.SCOUT, c.SPARK], monsters=[c.WALL] * 3, face_down=[c.PITFALL] * 3)
    assert not table.can("Set")
    assert table.play("Enter the Battle Phase").labels[-1] == "End the turn"


def test_a_skill_is_shown_as_not_modelled():
    skill = CardFacts(name="Knack", category=Category.SKILL)
    state = duel.start(rule_set("speed"), duel.Side(main=(c.SCOUT,) * 20, skill=skill))
    assert duel.view(state, 0)["players"][0]["skill"] == {"name": "Knack", "modelled": False}


@pytest.mark.parametrize(("held", "after"), [(1, 5), (5, 6), (8, 9)])
def test_rush_draws_up_to_five_and_always_one_with_no_hand_limit(held, after):
    table = Table("rush", hand=[c.SCOUT] * held).next_turn()
    assert len(table.hand()) == after
    assert "Standby Phase." not in table.log


def test_rush_has_no_limit_on_normal_summons():
    table = Table("rush", hand=[c.SCOUT, c.SQUIRE, c.GIANT, c.WALL])
    table.play("Normal Summon Scout", "Normal Summon Squire", "Tribute Summon Giant", "Set Wall")
    assert table.monsters() == ["Giant", "Wall"]


def test_a_rush_effect_is_once_per_turn_for_each_copy():
    table = Table("rush", hand=[c.MILLER], monsters=[c.MILLER]).play("Use Miller")
    assert not table.can("Use Miller")
    assert table.play("Normal Summon Miller", "Use Miller").graveyard() == ["Pebble"] * 4


def test_one_rush_trap_answers_a_timing_and_the_other_player_goes_first():
    table = Table(
        "rush", monsters=[c.SCOUT], face_down=[c.PARRY], opponent=Seat(face_down=[c.PARRY, c.SNARE])
    )
    assert table.play("Enter the Battle Phase").begin("Attack with Scout").state.actor == 1
    assert table.begin("Activate Parry").state.question is None
    assert (table.backrow(0), table.backrow(1)) == (["Parry"], ["Snare"])


def test_a_maximum_summon_needs_all_three_and_clears_your_monsters():
    assert not Table("rush", hand=PIECES[:2]).can("Maximum Summon")
    table = Table("rush", hand=[*PIECES, c.SQUIRE], monsters=[c.SCOUT]).play("Maximum Summon")
    assert (table.monsters(), table.graveyard()) == (["Colossus"], ["Scout"])
    zones = duel.view(table.state, 1)["players"][0]["monster_zones"]
    assert [card["name"] for card in zones] == [piece.name for piece in PIECES]
    assert not table.can("Normal Summon Squire")


def test_maximum_mode_is_one_monster_with_the_effects_of_three():
    table = Table("rush", hand=PIECES).play("Maximum Summon", "Use Colossus").attack("Colossus")
    assert (table.life, table.can("Attack")) == ((7950, 8000 - 250 - 3850), False)


def test_maximum_mode_stays_in_attack_position():
    table = Table("rush", hand=[*PIECES, c.DUSK]).play("Maximum Summon").next_turn()
    assert not table.can("Change the position")
    assert not table.can("Activate Dusk")


def test_maximum_mode_is_one_tribute_and_leaves_as_three_cards():
    table = Table("rush", hand=[*PIECES, c.CAPTAIN, c.GIANT]).play("Maximum Summon")
    assert not table.can("Tribute Summon Giant")
    assert len(table.play("Tribute Summon Captain").graveyard()) == 3
    table = Table("rush", hand=[*PIECES, c.RECALL]).play("Maximum Summon", "Activate Recall")
    assert table.hand() == sorted(piece.name for piece in PIECES)


def test_pieces_that_arrive_one_by_one_are_ordinary_monsters():
    table = Table("rush", monsters=PIECES)
    assert (table.atk("Colossus"), table.atk("Colossus [L]")) == (1000, 1000)
    assert not table.can("Use")
    assert not table.can("Maximum Summon")
