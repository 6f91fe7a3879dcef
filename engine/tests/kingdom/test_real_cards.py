"""The printed cards that the house rules name, or that their players reach for."""

import pytest

from engine import rule_set
from engine.tests.kingdom import cards as c
from engine.tests.kingdom.cards import kingdom, mark, unique
from engine.tests.table import Seat

HOUSE = rule_set("duelist-kingdom-house")


@pytest.fixture
def real(real_catalogue):
    return lambda *names: [real_catalogue.by_name(name).facts for name in names]


def house(land=c.SAND, **seats):
    return kingdom(HOUSE, unique_terrain=unique(land), **seats)


def test_gravity_behemoth_ruins_a_terrain_in_place_of_its_attack(real):
    table = house(c.FIELD, monsters=real("Gravity Behemoth"), against=[c.KNIGHT])
    table.play("Use Gravity Behemoth", "Choose Meadow (their Main Monster Zone 1)")
    assert table.atk("Knight") == 1500
    assert not table.play("Enter the Battle").can("Attack")


def test_a_moth_evolves_when_a_battle_breaks_its_cocoon(real):
    seats = {"hand": real("Cocoon of Evolution"), "extra": real("Great Moth")}
    table = house(defenders=real("Petit Moth"), against=[c.TITAN], **seats).play("Use Cocoon")
    mark(table, "Petit Moth", "Evolution", 4).play("End the turn", "Enter the Battle")
    assert table.play("Attack with Titan", "Use Cocoon").monsters() == ["Great Moth"]


def test_metalmorph_turns_zoa_into_metalzoa(real):
    table = house(monsters=real("Zoa"), face_down=real("Metalmorph"), extra=real("Metalzoa"))
    assert table.play("Activate Metalmorph", "Alter Summon").monsters() == ["Metalzoa"]


def test_gate_guardian_comes_from_the_extra_deck(real):
    parts = real("Sanga of the Thunder", "Kazejin", "Suijin")
    table = house(monsters=parts, extra=real("Gate Guardian"))
    assert table.play("Special Summon Gate Guardian").monsters() == ["Gate Guardian"]


def test_negate_attack_springs_and_deflects(real):
    opponent = Seat(monsters=[c.PAGE], face_down=real("Negate Attack"))
    table = house(monsters=[c.KNIGHT], opponent=opponent).attack("Knight")
    assert table.monsters(1) == ["Page"]
    assert "The attack is deflected, and counts as one by Player 2." in table.log


def test_mirror_force_deals_half_of_every_attackers_atk(real):
    opponent = Seat(monsters=[c.EEL], face_down=real("Mirror Force"))
    table = house(monsters=[c.KNIGHT, c.PAGE], defenders=[c.WOLF], opponent=opponent)
    assert (table.attack("Page").monsters(), table.life) == (["Wolf"], (850, 2000))


def test_solemn_judgment_springs_against_its_own_player(real):
    table = house(hand=[c.KNIGHT], face_down=real("Solemn Judgment")).play("Normal Summon Knight")
    assert (table.monsters(), table.life) == ([], (1000, 2000))
