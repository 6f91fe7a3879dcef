"""Real decks, and the lines that they are known for."""

from collections import Counter
from dataclasses import dataclass

import pytest

from engine import duel
from engine.duel.invariants import faults
from engine.goldfish import Goal, Setup, play, start_game
from engine.rule_sets import rule_set


@dataclass(frozen=True)
class Combo:
    deck: str
    rules: str
    hand: tuple
    board: tuple
    turns: int = 1


COMBOS = {
    "GOAT: Thunder Dragon feeds the Envoy": Combo(
        "circlenline+goat-format-simulator/mazos__08_Chaos_Turbo_Worlds_2020.ydk",
        "classic",
        ("Thunder Dragon", "Graceful Charity", "Night Assailant", "Raigeki Break",
         "Black Luster Soldier - Envoy of the Beginning"),
        ("Black Luster Soldier - Envoy of the Beginning",),
    ),
    "Edison: Stratos and Diva into a Synchro, then Miracle Fusion": Combo(
        "PepeFranco+ygo-collection/data__ydkFiles__diva-hero.ydk",
        "classic",
        ("Deep Sea Diva", "Miracle Fusion", "Elemental HERO Stratos", "Mirror Force",
         "Dimensional Prison"),
        ("Elemental HERO Absolute Zero", "Brionac, Dragon of the Ice Barrier"),
        turns=2,
    ),
    "Rush: a Metarion Fusion": Combo(
        "ProjectIgnis+windbot/Decks__AI_[ImaginaryArk].ydk",
        "rush",
        ("Imaginary Actor", "Magic Juggler", "Fusion", "Star Restart"),
        ("Metarion Herculestar",),
    ),
    "Swordsoul: Chixiao and Baronne from Mo Ye": Combo(
        "ProjectIgnis+windbot/Decks__AI_Swordsoul.ydk",
        "master",
        ("Swordsoul of Mo Ye", "Swordsoul of Taia", *["Infinite Impermanence"] * 3),
        ("Swordsoul Grandmaster - Chixiao", "Baronne de Fleur"),
    ),
    "Salamangreat: Gazelle and Spinny into Miragestallio": Combo(
        "ProjectIgnis+windbot/Decks__AI_Salamangreat.ydk",
        "master",
        ("Salamangreat Gazelle", "Solemn Judgment", *["Infinite Impermanence"] * 3),
        ("Salamangreat Miragestallio", "Salamangreat Balelynx"),
    ),
}  # fmt: skip


def setup_of(combo, shared, catalogue):
    listed = (shared / "decks" / combo.deck).read_text().partition("!side")[0].split()
    cards = [catalogue.by_code(int(word)).facts for word in listed if word.isdigit()]
    named = {facts.name: facts for facts in cards}
    return Setup(
        rules=rule_set(combo.rules),
        main=tuple(facts for facts in cards if not facts.is_extra_deck),
        extra=tuple(facts for facts in cards if facts.is_extra_deck),
        opening=tuple(named[name] for name in combo.hand),
        goal=Goal(field=tuple(named[name] for name in combo.board)),
        turns=combo.turns,
    )


@pytest.mark.parametrize("name", COMBOS)
def test_the_search_finds_the_line(name, shared, real_catalogue):
    setup = setup_of(COMBOS[name], shared, real_catalogue)
    for index in range(3):
        result = play(setup, 1, index)
        assert result.goal_turn == setup.turns
        assert Counter(result.end_board) >= Counter(setup.goal.field)
        for state in duel.replay(start_game(setup, 1, index), result.actions):
            assert not list(faults(state))
