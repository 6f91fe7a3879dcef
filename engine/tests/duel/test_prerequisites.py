"""An effect cannot be activated, or overpaid, for a part that is sure to fail."""

import pytest

from engine.tests import inventions as c
from engine.tests.duel.casting import can_cast, cast
from engine.tests.table import Seat


@pytest.mark.parametrize(
    ("rest", "enough"),
    [
        ("Set 1 Trap directly from your Deck", {"deck": [c.PITFALL]}),
        ("all Rock monsters you control gain 300 ATK", {"defenders": [c.WALL]}),
        ("destroy 1 monster your opponent controls", {"opponent": Seat(monsters=[c.WALL])}),
    ],
)
def test_the_second_part_needs_something_to_act_on(rest, enough):
    text = f"Target 1 Warrior monster you control; destroy it, and if you do, {rest}."
    assert not can_cast(text, monsters=[c.SCOUT])
    assert can_cast(text, monsters=[c.SCOUT], **enough)


@pytest.mark.parametrize(
    "text",
    [
        "Send 1 monster from your Deck to the GY, then add 1 monster from your GY to your hand.",
        "Draw 1 card, then discard 1 monster.",
        "Special Summon 1 Rock monster from your Deck, then destroy 1 monster you control.",
        "Draw 1 card, then you can destroy 1 monster you control.",
    ],
)
def test_the_first_part_may_provide_for_the_second(text):
    assert can_cast(text)


def test_a_cost_takes_no_more_cards_than_there_are_targets():
    text = "Discard any number of cards, then target that many monsters on the field; destroy them."
    table = cast(text, "Choose Scout", hand=[c.SCOUT, c.SQUIRE], opponent=Seat(monsters=[c.WALL]))
    assert (table.hand(), table.monsters(1)) == (["Squire"], [])
