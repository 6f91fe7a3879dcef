"""What the engine understood of a side's cards, as JSON."""

from collections.abc import Mapping
from typing import Any

from engine.duel import Side
from engine.facts import CardFacts, Category
from engine.goldfish import CardCoverage, coverage
from engine.rule_sets import RuleSet
from simulations.sides import cards_of, terrains_of


def side_coverage(side: Side, rules: RuleSet, *, opposed: bool) -> dict[str, Any]:
    """Against an opponent with cards nothing is inert, so `opposed` can only lower it."""
    cards = *cards_of(side), *terrains_of(side)
    covered = coverage(cards, overrides=side.overrides, opponent_has_cards=opposed, rules=rules)
    return {
        "copies": covered.copies,
        "modelled": covered.modelled,
        "cards": [_card(card, side.overrides) for card in covered.cards],
    }


def card_coverage(facts: CardFacts) -> dict[str, Any]:
    return _card(coverage([facts]).cards[0], {})


def _ground(facts: CardFacts) -> str | None:
    if facts.category is not Category.TERRAIN:
        return None
    return "unique" if facts.is_unique_terrain else "laid"


def _card(covered: CardCoverage, overrides: Mapping[str, str]) -> dict[str, Any]:
    return {
        "code": covered.card.code or None,
        "name": covered.card.name,
        "copies": covered.copies,
        "modelled": covered.modelled,
        "override": overrides.get(covered.card.name),
        "ground": _ground(covered.card),
        "effects": [
            {"text": effect.text, "status": effect.status.value, "meaning": effect.meaning}
            for effect in covered.effects
        ],
    }
