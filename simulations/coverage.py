"""What the engine understood of a side's cards, as JSON."""

from collections.abc import Mapping
from typing import Any

from engine.duel import Side
from engine.facts import CardFacts
from engine.goldfish import CardCoverage, coverage
from simulations.sides import cards_of


def side_coverage(side: Side, *, opposed: bool) -> dict[str, Any]:
    """Against an opponent with cards nothing is inert, so `opposed` can only lower it."""
    covered = coverage(cards_of(side), overrides=side.overrides, opponent_has_cards=opposed)
    return {
        "copies": covered.copies,
        "modelled": covered.modelled,
        "cards": [_card(card, side.overrides) for card in covered.cards],
    }


def card_coverage(facts: CardFacts) -> dict[str, Any]:
    return _card(coverage([facts]).cards[0], {})


def _card(covered: CardCoverage, overrides: Mapping[str, str]) -> dict[str, Any]:
    return {
        "code": covered.card.code or None,
        "name": covered.card.name,
        "copies": covered.copies,
        "modelled": covered.modelled,
        "override": overrides.get(covered.card.name),
        "effects": [
            {"text": effect.text, "status": effect.status.value, "meaning": effect.meaning}
            for effect in covered.effects
        ],
    }
