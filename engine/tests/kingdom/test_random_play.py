"""Random duels of Duelist Kingdom's own cards keep the invariants."""

from random import Random

import pytest

from engine import duel, rule_set
from engine.duel.invariants import play_at_random
from engine.tests.inventions import monster, spell
from engine.tests.kingdom import cards as c
from engine.tests.kingdom.cards import alter, keen, marker, symbol, terrain, unique

KEYWORDS = ["Hidden", "Burrow", "Protector", "Conductivity", "Divine 1", "Gate Guardian"]
COUNTERS = ["Water", "Rust", "Poison", "Illusion", "Reveal", "Petrify", "Evolution"]
MAIN = [
    *(c.KNIGHT, c.PAGE, c.SHADE, c.HAWK, c.COG) * 2,
    *(keen(c.EEL, keyword) for keyword in KEYWORDS),
    *map(marker, COUNTERS),
    *(c.SMITE, c.SWORD, c.WELD, c.WELD, c.SNARE, c.HUSH, c.TIDE_RITE),
    spell("Sow", 'Special Summon 1 "Sprout Token".'),
    spell("Cleave", "Target 1 monster on the field; destroy 1 part of it."),
    spell("Change", "Alter Summon 1 monster."),
    spell("Quake", "Destroy 1 Terrain."),
    spell("Recall", "Target 1 monster on the field; return it to the hand."),
]
EXTRA = (
    keen(c.TWINS, "Gate Guardian"),
    c.TIDE_LORD,
    alter("Paladin", "1 Warrior monster", alteration="Time"),
    alter("Wraith", "1 monster"),
    monster("Sprout Token", kinds="Token"),
)
SHRINE = terrain("Shrine", text="If this card is Normal Summoned: Gain 100 LP.")
ISLE = unique([c.LAKE, c.LAKE, c.DEEP, c.FIELD, SHRINE])
SWITCHES = {"draw_or_attack": True, "must_place_wall": True, "alignment_chart": ["WATER > EARTH"]}


@pytest.mark.parametrize(
    ("rules", "isle"),
    [
        (rule_set("duelist-kingdom"), ISLE),
        (rule_set("duelist-kingdom-house"), None),
        (rule_set("duelist-kingdom-house", SWITCHES), ISLE),
    ],
    ids=["v1.1", "house", "switches"],
)
def test_random_duels_keep_the_invariants(rules, isle):
    verbs = set()
    for seed in range(6):
        dice, ring = Random(seed), symbol("Ring", "You can draw 1 card.")
        sides = [
            duel.Side(
                main=tuple(dice.choices(MAIN, k=40)), extra=EXTRA, unique_terrain=isle, symbol=ring
            )
            for _ in range(2)
        ]
        opening = duel.start(rules, *sides, seed=seed, first=seed % 2)
        verbs |= {action.verb for action in play_at_random(opening, dice, 150)}
    assert {duel.Verb.HIDE, duel.Verb.ATTACK, duel.Verb.SPECIAL_SUMMON, duel.Verb.ZONE} <= verbs
