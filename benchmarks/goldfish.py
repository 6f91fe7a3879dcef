"""How fast the goldfish player is, and how much of the catalogue in YGO_HOME the grammar reads.

Times are processor time on one core.
"""

import os
import time
from collections import Counter

from engine.effects.script import Status
from engine.facts import CardFacts, Category, Game, Kind
from engine.goldfish import Goal, Setup, play
from engine.rule_sets import rule_set
from engine.text import compile_card
from ygo_site.prepare import prepare_database

GAMES = 100


def beatdown(size: int) -> tuple[CardFacts, ...]:
    """Three copies each of Level 4 Normal Monsters with 1500 ATK."""
    return tuple(
        CardFacts(
            name=f"Fighter {n // 3}",
            category=Category.MONSTER,
            kinds=frozenset({Kind.NORMAL}),
            level=4,
            atk=1500,
            defense=1000,
        )
        for n in range(size)
    )


def measure_beatdown() -> None:
    for rules, size in (("master", 40), ("speed", 20), ("rush", 40)):
        setup = Setup(rules=rule_set(rules), main=beatdown(size), turns=5, goal=Goal(win=True))
        start = time.process_time()
        states = sum(play(setup, 1, index).states for index in range(GAMES))
        seconds = time.process_time() - start
        print(
            f"Beatdown, {rules:6}: {GAMES / seconds:4.0f} games/s, {states / seconds:,.0f} states/s"
        )


def measure_grammar() -> None:
    from cards.snapshot import current_catalogue

    official = [card.facts for card in current_catalogue().cards if card.official]
    for game in Game:
        cards = [
            facts
            for facts in official
            if facts.game is game and not facts.is_token and facts.category is not Category.SKILL
        ]
        start, counts = time.process_time(), Counter[str]()
        for facts in cards:
            script = compile_card(facts)
            inert = any(reading.status is Status.INERT for reading in script.readings)
            counts["modelled"] += script.modelled
            counts["inert"] += script.modelled and inert
            counts["lines"] += bool(facts.materials)
            counts["lines read"] += bool(facts.materials and script.summoning.materials)
        total = max(1, len(cards))
        print(
            f"Grammar, {game}: {counts['modelled'] / total:.1%} of {len(cards):,} cards modelled, "
            f"{counts['inert'] / total:.1%} with an inert effect; {counts['lines read']:,} of "
            f"{counts['lines']:,} materials lines; "
            f"{1000 * (time.process_time() - start) / total:.1f} ms a card"
        )


def main() -> None:
    measure_beatdown()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ygo_site.settings")
    prepare_database()
    measure_grammar()


if __name__ == "__main__":
    main()
