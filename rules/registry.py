"""Finds a format by its slug, and its regulation on a day."""

import re
from collections.abc import Iterable
from datetime import date
from weakref import WeakKeyDictionary

from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.utils import timezone
from rapidfuzz import fuzz, process

from banlists.lists import DatedList
from banlists.shelf import Shelf, current_shelf
from cards.catalogue import Catalogue
from engine.errors import InputError
from rules.formats.built_in import built_in_formats
from rules.formats.terms import Format
from rules.models import CUSTOM_PREFIX, CustomFormat
from rules.regulation import Regulation

_CUSTOM_SLUG = re.compile(f"{CUSTOM_PREFIX}[0-9a-f]+")
_kept: WeakKeyDictionary[Shelf, dict[str, tuple[date, Regulation]]] = WeakKeyDictionary()


def find_format(slug: str) -> Format:
    slug = slug.strip().lower()
    if found := built_in_formats().get(slug) or find_formats([slug]).get(slug):
        return found
    choices = list(built_in_formats())
    near = process.extractOne(slug[:64], choices, scorer=fuzz.ratio, score_cutoff=70)
    advice = f"Did you mean {near[0]}?" if near else f"Choose from {', '.join(choices)}."
    raise InputError(f"There is no format called {slug[:64]!r}. {advice}", field="format")


def find_formats(slugs: Iterable[str]) -> dict[str, Format]:
    """Those of `slugs` that exist, in at most one query."""
    wanted, built_in = set(slugs), built_in_formats()
    custom = CustomFormat.objects.filter(slug__in=list(filter(_CUSTOM_SLUG.fullmatch, wanted)))
    found = {slug: built_in[slug] for slug in wanted & built_in.keys()}
    return found | {row.slug: row.as_format() for row in custom}


def catalogue_in(shared: Catalogue, *mentions: str) -> Catalogue:
    """For `cards.custom`. Only a player's format adds cards, so no other costs a query."""
    slugs = _CUSTOM_SLUG.findall(" ".join(mentions).lower())
    formats = find_formats(slugs) if slugs else {}
    catalogues = (formats[slug].catalogue(shared) for slug in slugs if slug in formats)
    return next((catalogue for catalogue in catalogues if catalogue is not shared), shared)


def formats_for(user: AbstractBaseUser | AnonymousUser | None) -> list[Format]:
    """The formats to offer someone: the built-in ones, then their own."""
    own = CustomFormat.objects.filter(owner=user.pk, retired=False) if user and user.pk else []
    return [*built_in_formats().values(), *(row.as_format() for row in own)]


def regulation_for(
    format_: Format | str,
    day: date | None = None,
    *,
    point_cap: int | None = None,
    banlist: DatedList | None = None,
    shelf: Shelf | None = None,
) -> Regulation:
    """The format on `day`, today by default.

    `point_cap` and `banlist` replace the format's own. Pass `shelf` to spare a query a call.
    """
    today, shelf = timezone.localdate(), shelf or current_shelf()
    format_ = find_format(format_) if isinstance(format_, str) else format_
    is_usual = day in (None, today) and point_cap is None and banlist is None
    if is_usual and built_in_formats().get(format_.slug) is format_:
        return _todays(format_, shelf, today)
    return Regulation(
        format_, day or today, shelf, today=today, point_cap=point_cap, banlist=banlist
    )


def _todays(format_: Format, shelf: Shelf, today: date) -> Regulation:
    """Kept with its rulings until the day, a card or a list changes."""
    kept = _kept.setdefault(shelf, {})
    made_on, regulation = kept.get(format_.slug, (None, None))
    if regulation is None or made_on != today:
        regulation = Regulation(format_, today, shelf, today=today)
        kept[format_.slug] = today, regulation
    return regulation
