from django import template

from banlists.shelf import current_shelf
from cards.catalogue import KnownCard
from rules.formats.built_in import built_in_formats
from rules.formats.terms import Format
from rules.registry import regulation_for
from rules.regulation import CardStatus

register = template.Library()


@register.simple_tag
def card_statuses(card: KnownCard) -> list[tuple[Format, CardStatus]]:
    """How the card stands today in each built-in format of its game."""
    shelf = current_shelf()
    return [
        (format_, regulation_for(format_, shelf=shelf).status_of(card))
        for format_ in built_in_formats().values()
        if format_.terms.game is card.facts.game
    ]


@register.filter
def tone(status: CardStatus) -> str:
    if status.code in ("not_in_pool", "unknown"):
        return ""
    if status.code == "unlimited":
        return "info" if status.points else "legal"
    return "warning" if status.is_playable else "illegal"
