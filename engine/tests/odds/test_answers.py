from dataclasses import replace
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import InputError
from engine.odds import (
    DRAW_SPELLS,
    Need,
    Question,
    cards_seen,
    copy_effects,
    group_distribution,
    opening_odds,
)
from engine.odds.budget import Meter
from engine.odds.piles import Piles
from engine.odds.question import condition_in_words
from engine.odds.sampling import estimate, sample
from engine.rule_sets import rule_set
from engine.tests.odds.brute_force import (
    DESIRES,
    DUALITY,
    EXTRAVAGANCE,
    GREED,
    PROSPERITY,
    UPSTART,
    brute_force,
)

ANY_A = [{"a": Need(1)}]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)


def ask(deck, any_of=ANY_A, **more):
    """Each card is also a group of its own."""
    defaults = {"groups": {card: [card] for card in deck}, "extra_deck": 15}
    return Question(deck=deck, any_of=any_of, draw_spells=DRAW_SPELLS, **defaults | more)


def chance(*args, **more):
    odds = opening_odds(ask(*args, **more))
    assert odds.exact
    return odds.probability


def sampled(question, hands=100_000):
    return estimate(
        sample(Piles(question).deal(question.deck, question.hand_size), hands, Meter(1e9))
    )


@st.composite
def questions(draw, spells=()):
    deck = {card: draw(st.integers(1, 2)) for card in "abcd"} | {"blank": draw(st.integers(1, 3))}
    deck |= {spell: draw(st.integers(1, 2)) for spell in spells}
    deck["blank"] += 7 * (DESIRES in spells) + 2 * (PROSPERITY in spells)
    groups = {name: draw(st.sets(st.sampled_from(list(deck)), max_size=3)) for name in "WXYZ"}
    needs = st.sampled_from([Need(1), Need(1), Need(2), Need(0, 0), Need(0, 1), Need(1, 1)])
    alternative = st.dictionaries(st.sampled_from("WXYZ"), needs, min_size=1, max_size=3)
    return ask(
        deck,
        draw(st.lists(alternative, min_size=1, max_size=3)),
        groups=groups,
        hand_size=draw(st.integers(1, 3 if spells else 5)),
        extra_deck=draw(st.sampled_from([15, 15, 5, 2])),
    )


@seeded
@given(questions())
def test_overlapping_groups_agree_with_brute_force(question):
    assert opening_odds(question).probability == pytest.approx(brute_force(question), abs=1e-12)


@seeded
@given(
    st.sets(st.sampled_from(list(DRAW_SPELLS)), min_size=1, max_size=2)
    .map(sorted)
    .flatmap(questions)
)
def test_draw_spells_agree_with_brute_force(question):
    odds = opening_odds(question)
    assert odds.exact
    assert odds.probability == pytest.approx(brute_force(question), abs=1e-12)


@pytest.mark.parametrize(
    "spells",
    [
        (PROSPERITY, DUALITY),
        (GREED, UPSTART, DUALITY),
        (EXTRAVAGANCE, DUALITY, UPSTART),
        (DESIRES, UPSTART, PROSPERITY),
    ],
)
def test_chains_for_a_two_card_combo_agree_with_brute_force(spells):
    deck = {"a": 2, "b": 1, "brick": 1, "blank": 7} | dict.fromkeys(spells, 2)
    question = ask(deck, [{"a": Need(1), "b": Need(1), "brick": Need(0, 0)}], hand_size=3)
    assert opening_odds(question).probability == pytest.approx(brute_force(question), abs=1e-12)


def test_a_card_fills_one_minimum_but_counts_toward_every_maximum():
    deck, groups = {"a": 1, "blank": 4}, {"X": "a", "Y": "a"}
    assert chance(deck, [{"X": Need(1), "Y": Need(1)}], groups=groups) == 0
    assert chance(deck, [{"X": Need(1), "Y": Need(0, 0)}], groups=groups) == 0
    assert chance(deck, [{"X": Need(1), "Y": Need(0, 1)}], groups=groups) == pytest.approx(1)


@pytest.mark.parametrize(
    ("spells", "extra_deck", "cards_shown"),
    [
        ({GREED: 2, UPSTART: 2}, 0, 6),
        ({DESIRES: 2}, 0, 2),
        ({DUALITY: 2}, 0, 3),
        ({EXTRAVAGANCE: 2}, 15, 2),
        ({EXTRAVAGANCE: 1}, 5, 1),
        ({EXTRAVAGANCE: 1}, 2, 0),
        ({EXTRAVAGANCE: 1, UPSTART: 1}, 15, 2),
        ({PROSPERITY: 2}, 15, 6),
        ({PROSPERITY: 1}, 5, 3),
        ({PROSPERITY: 1}, 2, 0),
        ({PROSPERITY: 1, GREED: 1}, 15, 6),
        ({PROSPERITY: 1, DUALITY: 1}, 15, 9),
        ({EXTRAVAGANCE: 1, DUALITY: 1}, 15, 5),
    ],
)
def test_costs_and_locks_decide_how_deep_a_hand_sees(spells, extra_deck, cards_shown):
    question = ask({**spells, "a": 1, "blank": 30}, extra_deck=extra_deck)
    piles = Piles(question)
    turn, held = piles.deal(question.deck, 5).first_turn, dict(spells)

    def deepest(turn, held):
        plays = (play for play in turn.plays(piles.spells) if held[play.spell.name])
        return max(
            (
                play.mode.shows
                + deepest(turn.after(play), held | {play.spell.name: held[play.spell.name] - 1})
                for play in plays
            ),
            default=0,
        )

    assert deepest(turn, held) == cards_shown


def test_upstart_goblin_is_a_deck_one_card_smaller():
    assert chance({"a": 3, "blank": 34, UPSTART: 3}) == pytest.approx(chance({"a": 3, "blank": 34}))


def test_desires_needs_twelve_cards_left():
    assert chance({"a": 1, DESIRES: 1, "blank": 14}) == pytest.approx(5 / 16)
    assert chance({"a": 1, DESIRES: 1, "blank": 15}) > 5 / 17 + 0.01


@pytest.mark.parametrize("spells", [(), *zip(DRAW_SPELLS), (DESIRES, PROSPERITY), (GREED, DUALITY)])
def test_a_sample_falls_near_the_exact_answer(spells):
    deck = {"a": 3, "b": 6, "c": 6, "blank": 22} | dict.fromkeys(spells, 3)
    question = ask(deck, [{"a": Need(1)}, {"b": Need(1), "c": Need(1)}])
    odds = sampled(question)
    assert abs(odds.probability - opening_odds(question).probability) < 1.5 * odds.margin


def test_over_its_budget_it_samples_and_gives_the_same_answer_each_time():
    question = ask({"a": 3, "blank": 37})
    odds = opening_odds(question, budget=100_000)
    assert not odds.exact
    assert abs(odds.probability - (1 - comb(37, 5) / comb(40, 5))) < odds.margin < 0.03
    assert opening_odds(question, budget=100_000) == odds


def test_a_draw_after_desires_and_duality_is_sampled():
    deck = {"a": 3, "blank": 28, DESIRES: 3, DUALITY: 3, UPSTART: 3}
    odds = opening_odds(ask(deck), budget=5e6)
    without_upstart = chance({**deck, UPSTART: 0})
    assert not odds.exact
    assert odds.probability == pytest.approx(without_upstart, abs=2 * odds.margin)


def test_a_sample_that_never_succeeds_still_has_a_margin():
    odds = sampled(ask({"a": 1, "blank": 39}, [{"a": Need(2)}]), 1000)
    assert odds.probability == 0 < odds.margin


def test_a_deck_of_draw_spells_draws_itself():
    assert opening_odds(ask({"a": 1, UPSTART: 59}), budget=1e6).probability == 1


def test_a_copy_s_effect_is_the_difference_that_the_edit_makes():
    deck = {"a": 3, "blank": 35, DESIRES: 2}
    for card, effect in copy_effects(ask(deck)).items():
        for change, odds in ((1, effect.more), (-1, effect.fewer)):
            edited = chance({**deck, card: deck[card] + change})
            assert odds.exact
            assert odds.probability == pytest.approx(edited - chance(deck))


def test_sampled_effects_are_sharper_than_two_separate_samples():
    question = ask({"a": 3, "b": 9, "blank": 28}, [{"a": Need(1), "b": Need(1)}])
    truth = copy_effects(question)
    for card, effect in copy_effects(question, budget=1e6).items():
        assert not effect.more.exact
        assert abs(effect.more.probability - truth[card].more.probability) < 2 * effect.more.margin
        assert effect.more.margin < sampled(question, effect.more.hands_sampled).margin


def test_a_deck_no_larger_than_its_hand_cannot_lose_a_copy():
    assert copy_effects(ask({"a": 1, "blank": 4}))["a"].fewer is None


def test_a_group_s_distribution():
    shares = group_distribution(ask({"a": 3, "blank": 37}), "a")
    assert shares == pytest.approx([0.66245, 0.30111, 0.03543, 0.00101], abs=1e-5)


@pytest.mark.parametrize(
    ("rules", "first", "second", "third_turn_first"),
    [("master", 5, 6, 7), ("classic", 6, 6, 8), ("speed", 4, 5, 6), ("rush", 5, 5, 7)],
)
def test_cards_seen(rules, first, second, third_turn_first):
    rules = rule_set(rules)
    assert cards_seen(rules, going_first=True) == first
    assert cards_seen(rules, going_first=False) == second
    assert cards_seen(rules, going_first=True, turn=3) == third_turn_first


def test_a_condition_reads_as_a_sentence():
    any_of = [
        {"A": Need(1)},
        {"B": Need(2, 2), "C": Need(1, 3), "D": Need(0, 0)},
        {"E": Need(0, 1)},
    ]
    assert condition_in_words(any_of) == (
        "The hand holds at least 1 “A”; or exactly 2 “B”, 1 to 3 “C” and no “D”; or at most 1 “E”."
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"any_of": []}, "from 1 to 20 alternatives"),
        ({"any_of": [{"b": Need(1)}]}, "no group called “b”"),
        ({"deck": {"a": 4}}, "needs 5 cards to draw, and has 4"),
        ({"deck": {"a": 1, GREED: 61}}, "At most 60 draw Spells"),
    ],
)
def test_a_question_with_no_answer_is_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        opening_odds(replace(ask({"a": 40}), **changes))


def test_a_condition_too_tangled_to_test_is_refused():
    deck = dict.fromkeys(["all", *range(20)], 2)
    groups = {str(card): ["all", card] for card in range(20)}
    with pytest.raises(InputError, match="too many overlapping groups"):
        opening_odds(ask(deck, [dict.fromkeys(groups, Need(1))], groups=groups))


def test_a_question_too_slow_even_to_sample_is_refused():
    deck = {"all": 1, **dict.fromkeys(range(9), 1), **dict.fromkeys(DRAW_SPELLS, 10)}
    groups = {str(card): ["all", card] for card in range(9)}
    with pytest.raises(InputError, match="too long even to sample"):
        opening_odds(ask(deck, [dict.fromkeys(groups, Need(2))], groups=groups), budget=1e6)
