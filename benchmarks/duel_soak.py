"""Seeded random duels in every rule set, on the cards in YGO_HOME, checking the invariants.

`python -m benchmarks.duel_soak 50` plays 50 in each rule set instead of the usual number.
"""

import os
import sys
import time
from random import Random

from engine import duel
from engine.duel.invariants import play_at_random
from engine.duel.setup import load_card
from engine.facts import CardFacts, Game
from engine.rule_sets import RULE_SETS, RuleSet
from ygo_site.prepare import prepare_database

DUELS = 1_000
ACTIONS = 80


def lively_cards() -> list[CardFacts]:
    """The official cards with an effect that runs."""
    from cards.snapshot import current_catalogue

    official = (card.facts for card in current_catalogue().cards if card.official)
    return [
        facts
        for facts in official
        if not facts.is_token
        and (load_card(facts).script.summoning.special or load_card(facts).script.summoning.normal)
        and any(effect.steps or effect.statics for effect in load_card(facts).script.effects)
    ]


def soak(rules: RuleSet, cards: list[CardFacts], duels: int) -> None:
    game = Game.RUSH if rules.maximum_summons else Game.STANDARD
    pool = [facts for facts in cards if facts.game is game]
    main = [facts for facts in pool if not facts.is_extra_deck]
    extra = [facts for facts in pool if facts.is_extra_deck]
    monsters = [facts for facts in pool if facts.is_monster]
    start, actions = time.process_time(), 0
    for number in range(duels):
        seed = f"{rules.name}/{number}"
        dice = Random(seed)
        sides = [
            duel.Side(
                main=tuple(dice.choices(main, k=20)),
                extra=tuple(dice.choices(extra, k=6)) if extra else (),
                monsters=tuple(dice.choices(monsters, k=2)),
            )
            for _ in range(2)
        ]
        try:
            actions += len(play_at_random(duel.start(rules, *sides, seed=seed), dice, ACTIONS))
        except Exception as error:
            error.add_note(f"In the duel with seed {seed}.")
            raise
    seconds = time.process_time() - start
    print(f"{rules.name:12} {duels:,} duels, {actions:,} actions, {seconds:.0f} s", flush=True)


def main(duels: int = DUELS) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ygo_site.settings")
    prepare_database()
    cards = lively_cards()
    print(f"{len(cards):,} cards")
    for rules in RULE_SETS.values():
        soak(rules, cards, duels)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
