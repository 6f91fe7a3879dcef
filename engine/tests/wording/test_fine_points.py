"""Wordings that read rightly, and whose play hangs on a fine point of the rules."""

import pytest

from engine.tests import inventions as c
from engine.tests.duel.casting import can_cast, cast
from engine.tests.table import Seat, Table


@pytest.mark.parametrize(("answer", "life"), [([], 8100), (["Activate Hush"], 8000)])
def test_a_negated_activation_sets_off_no_trigger(answer, life):
    scribe = c.monster("Scribe", text="If a Spell Card is activated: Gain 100 LP.")
    hush = c.trap("Hush", "When a Spell Card is activated: Negate the activation.", "Counter")
    table = cast("Draw 1 card.", *answer, monsters=[scribe], opponent=Seat(face_down=[hush]))
    assert table.life[0] == life


def test_an_unread_protection_does_not_bar_the_summon():
    text = "Cannot be destroyed by battle with a monster that was Special Summoned on a Tuesday."
    assert Table(hand=[c.monster("Stoic", text=text)]).can("Normal Summon Stoic")


def test_a_summon_adds_nothing_to_the_hand_for_the_second_part():
    text = "Special Summon 1 Rock monster from your Deck, then discard 1 monster."
    assert not can_cast(text)
    assert can_cast(text, hand=[c.SCOUT])


@pytest.mark.parametrize(("level", "is_low_enough"), [(3, True), (4, False)])
def test_half_a_level_is_not_rounded_up(level, is_low_enough):
    text = (
        "Target 1 monster in your GY; Special Summon 1 monster from your Deck "
        "whose Level is less than or equal to half of that target's Level."
    )
    seat = {"graveyard": [c.monster("Elder", level=7)], "deck": [c.monster("Heir", level=level)]}
    assert can_cast(text, **seat) == is_low_enough


def test_a_flipped_monster_was_face_down():
    text = "If a face-down monster is flipped face-up: Gain 100 LP."
    table = Table(monsters=[c.monster("Watcher", text=text)], face_down=[c.WALL])
    assert table.play("Flip Summon Wall").life[0] == 8100


def test_a_card_that_stays_may_be_its_own_effects_target():
    text = "Once per turn: You can target 1 face-up Spell you control; destroy it."
    table = Table(face_up=[c.spell("Fuse", text, "Continuous")]).play("Use Fuse")
    assert table.graveyard() == ["Fuse"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_card_does_not_see_what_went_to_the_gy_with_it(order):
    text = "If a Rock monster you control is destroyed while this card is in your GY: Gain 100 LP."
    mourner, wipe = c.monster("Mourner", text=text), "Destroy all monsters you control."
    assert cast(wipe, monsters=[mourner, c.WALL][::order]).life[0] == 8000
    assert cast(wipe, monsters=[c.WALL], graveyard=[mourner]).life[0] == 8100
