import pytest

from engine.facts import Category, Kind
from rules.siding import check_siding
from rules.tests.conftest import FILLER


def side(world, deck, out, into, slug="tcg"):
    regulation = world.regulation(slug)
    plan = regulation.resolve({"main": out, "side": into})
    return check_siding(regulation.resolve(deck), plan.main, plan.side, regulation)


@pytest.fixture
def deck(world):
    world.card("Titan", Kind.FUSION)
    world.card("Hydra", Kind.FUSION)
    world.card("Jar")
    return world.deck(extra=["Titan"], side=["Jar", "Hydra"])


def test_an_even_plan_keeps_each_section_its_size(world, deck):
    siding = side(world, deck, [FILLER[0], "Titan"], ["Hydra", "Jar"])
    assert siding.verdict == "legal"
    assert [slot.name for slot in siding.deck.extra] == ["Hydra"]
    assert (len(siding.deck.main), len(siding.deck.side)) == (40, 2)


@pytest.mark.parametrize(
    ("out", "into", "problem"),
    [
        ([], ["Jar"], "takes out 0 Main Deck cards but puts in 1"),
        ([FILLER[0]], ["Hydra"], "takes out 0 Extra Deck cards but puts in 1"),
        ([FILLER[0]] * 2, ["Jar"], "short of 1 Filler 0 to side out"),
        ([FILLER[0]], ["Titan"], "short of 1 Titan to side in"),
    ],
)
def test_a_bad_plan_says_what_is_wrong(world, deck, out, into, problem):
    siding = side(world, deck, out, into)
    assert siding.verdict == "illegal"
    assert problem in siding.problems[0]


def test_an_unknown_card_leaves_the_plan_unknown(world):
    assert side(world, world.deck(side=[5]), [FILLER[0]], [5]).verdict == "unknown"


def test_legends_are_checked_again_after_siding(world):
    world.card("Old Dragon", legend=True)
    world.card("Old Wizard", legend=True)
    world.make_rush()
    deck = world.deck("Old Dragon", side=["Old Wizard"])
    assert side(world, deck, ["Old Dragon"], ["Old Wizard"], "rush").verdict == "legal"
    assert (
        "one Legend Monster" in side(world, deck, [FILLER[0]], ["Old Wizard"], "rush").problems[0]
    )


def test_a_skill_swaps_only_with_a_skill(world):
    world.card("Trick", category=Category.SKILL)
    world.card("Ruse", category=Category.SKILL)
    deck = world.deck("Trick", size=22, side=["Ruse"])
    assert side(world, deck, ["Trick"], ["Ruse"], "speed").verdict == "legal"
    assert side(world, deck, [FILLER[0]], ["Ruse"], "speed").verdict == "illegal"
