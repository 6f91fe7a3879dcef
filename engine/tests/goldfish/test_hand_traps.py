"""The passive opponent's real hand traps, against invented cards."""

import pytest

from engine import duel
from engine.goldfish import Goal, Setup, play
from engine.rule_sets import rule_set
from engine.tests import inventions as c
from engine.tests.table import Seat, Table

ASH, VEILER, IMPERMANENCE, DROLL, NIBIRU = 14558127, 97268402, 10045474, 94145021, 27204311
ROCKS = (c.WALL,) * 6
SWARMER = c.monster("Swarmer", text="You can Special Summon this card (from your hand).")


class Goldfish(Table):
    """A table at which the opponent follows the passive policy."""

    def apply(self, action):
        super().apply(action)
        while not self.state.outcome and self.state.actor == 1:
            super().apply(duel.passive_action(self.state))


@pytest.fixture
def holding(real_catalogue):
    return lambda *codes: Seat(hand=[real_catalogue.by_code(code).facts for code in codes])


def test_ash_blossom_stops_the_first_search_and_no_other(holding):
    table = Goldfish(hand=[c.SPARK, c.MUSTER, c.MUSTER], deck=ROCKS, opponent=holding(ASH, ASH))
    table.play("Activate Spark", "Activate Muster")
    assert (table.life[1], table.hand(), len(table.hand(1))) == (7550, ["Muster"], 1)
    assert table.play("Activate Muster", "Choose Wall").hand() == ["Wall"]


@pytest.mark.parametrize("code", [VEILER, IMPERMANENCE])
def test_a_negation_waits_for_a_monster_effect_and_targets_that_monster(holding, code):
    table = Goldfish(
        monsters=[c.BANNERMAN, c.LANCER],
        hand=[c.SPARK, c.HERALD],
        deck=ROCKS,
        opponent=holding(code),
    )
    assert len(table.play("Activate Spark").hand(1)) == 1
    table.play("Normal Summon Herald", "Use Herald")
    assert (table.hand(), table.hand(1), table.atk("Herald")) == ([], [], 1350)


def test_two_negations_are_not_spent_on_one_effect(holding):
    table = Goldfish(hand=[c.HERALD], deck=ROCKS, opponent=holding(VEILER, IMPERMANENCE, ASH))
    table.play("Normal Summon Herald", "Use Herald")
    assert (table.hand(), len(table.hand(1))) == ([], 2)


def test_droll_lets_one_search_through_and_forbids_the_next(holding):
    table = Goldfish(hand=[c.MUSTER, c.MUSTER], deck=ROCKS, opponent=holding(DROLL))
    table.play("Activate Muster", "Choose Wall")
    assert (table.hand(), table.hand(1)) == (["Muster", "Wall"], [])
    assert not table.can("Activate Muster")


def test_nibiru_comes_down_on_the_fifth_summon(holding):
    table = Goldfish(hand=[SWARMER] * 5, opponent=holding(NIBIRU))
    assert len(table.play(*["Special Summon Swarmer"] * 4).monsters()) == 4
    (token,) = table.play("Special Summon Swarmer").monsters()
    assert (table.atk(token), len(table.monsters(1)), table.hand(1)) == (5000, 1, [])


def game_against(seat, hand, goal, **more):
    main = (*hand, *ROCKS)
    setup = Setup(
        rules=rule_set("master"),
        main=main,
        opening=hand,
        goal=goal,
        opponent_hand=tuple(seat.hand),
        **more,
    )
    return play(setup, 0, 0)


def test_the_player_baits_a_negation_with_the_monster_that_it_can_spare(holding):
    sniper = c.monster("Sniper", text="When this card is Normal Summoned: " + c.SPARK.text)
    jester = c.monster("Jester", text=f"{SWARMER.text} Once per turn: You can gain 10 LP.")
    hand, goal = (sniper, c.TONIC, c.TONIC, c.TONIC), Goal(damage=450)
    assert game_against(holding(VEILER), (*hand, jester), goal).goal_turn == 1
    assert game_against(holding(VEILER), (*hand, c.TONIC), goal).goal_turn is None


def test_the_player_stops_short_of_nibiru(holding):
    result = game_against(holding(NIBIRU), (SWARMER,) * 5, Goal(field=(SWARMER,) * 4))
    assert (result.goal_turn, result.end_board) == (1, (SWARMER,) * 4)
    assert not game_against(holding(NIBIRU), (SWARMER,) * 5, Goal(field=(SWARMER,) * 5)).goal_turn
