from django import template

from accounts.models import User
from banlists.lists import DatedList
from decks.legality.impact import Impact, list_impacts
from decks.library import decks_of

register = template.Library()


@register.simple_tag
def impacts_on_my_decks(user: User, banlist: DatedList, previous: DatedList | None) -> list[Impact]:
    return list_impacts(decks_of(user), banlist, previous or None)
