from typing import Any

from django import template

from cards.catalogue import KnownCard
from simulations.coverage import card_coverage

register = template.Library()


@register.simple_tag
def card_reading(card: KnownCard) -> dict[str, Any]:
    return card_coverage(card.facts)
