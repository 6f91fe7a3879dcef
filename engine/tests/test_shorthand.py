from dataclasses import replace

import pytest

from engine.facts import CardFacts, Category, Kind
from engine.text import compile_card
from engine.text.shorthand import longhand


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("Dump two Fish monsters.", "send 2 Fish monsters from your Deck to the GY."),
        (
            "Destroy one opposing Fish monster.",
            "Destroy 1 Fish monster your opponent controls.",
        ),
        (
            "If Flip Summoned: You may draw four.",
            "If this card is Flip Summoned: You can draw 4 cards.",
        ),
        ("Hard once per turn.", 'You can only use this effect of "Test" once per turn.'),
        ('Recruit one "One Life in Play".', 'Special Summon 1 "One Life in Play" from your Deck.'),
    ],
)
def test_shorthand_is_spelt_out_and_names_are_left_alone(short, long):
    assert longhand(short, "Test") == long


def test_only_a_paraphrased_card_is_read_as_shorthand():
    facts = CardFacts(
        name="Test",
        category=Category.SPELL,
        kinds=frozenset({Kind.NORMAL}),
        text="Search for one Fish monster.",
    )
    assert not compile_card(facts).modelled
    assert compile_card(replace(facts, paraphrased=True)).modelled
