"""The sample set of custom cards, from which a player starts a format and a deck of their own."""

import json
from typing import Any

from django.db import transaction

from accounts.models import User
from decks.library.samples import FOLDER
from decks.library.saving import create_deck
from decks.models import Deck
from engine.errors import InputError
from rules.custom.saving import add_format, draft_format, existing_format
from rules.fan_cards import has_fan_cards
from rules.formats.terms import Format

_SAMPLE = FOLDER / "custom" / "tidewrack-isle.json"


def base_for_sample(slug: str) -> Format:
    base = existing_format(slug)
    if not has_fan_cards(base.terms.rules):
        raise InputError(f"{base.name} has no place for the sample set.", code="not_found")
    return base


@transaction.atomic
def start_with_sample(owner: User, slug: str) -> Deck:
    """A deck of the sample set, in a new format that has the terms of `slug` and those cards."""
    sample: dict[str, Any] = json.loads(_SAMPLE.read_bytes())
    new = draft_format(sample["format"] | {"like": base_for_sample(slug).slug}, owner)
    format_ = add_format(new, owner)
    piles = {
        pile: [name for name, copies in sample["deck"][pile].items() for _ in range(copies)]
        for pile in ("main", "extra")
    }
    return create_deck(owner, sample["deck"] | piles | {"format": format_.slug})
