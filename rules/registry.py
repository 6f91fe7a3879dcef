"""Finds a format by its slug, and its regulation on a day."""

from datetime import date

from django.utils import timezone
from rapidfuzz import process

from banlists.lists import DatedList
from banlists.shelf import Shelf, current_shelf
from engine.errors import InputError
from rules.formats.built_in import built_in_formats
from rules.formats.terms import Format
from rules.regulation import Regulation


def find_format(slug: str) -> Format:
    slug = slug.strip().lower()
    formats = built_in_formats()
    if slug in formats:
        return formats[slug]
    near = process.extractOne(slug[:40], list(formats), score_cutoff=75)
    advice = f"Did you mean {near[0]}?" if near else f"Choose from {', '.join(formats)}."
    raise InputError(f"There is no format called {slug[:40]!r}. {advice}", field="format")


def formats_for(user: object) -> list[Format]:
    """The formats to offer someone: the built-in ones, then their own."""
    return list(built_in_formats().values())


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
    today = timezone.localdate()
    return Regulation(
        find_format(format_) if isinstance(format_, str) else format_,
        day or today,
        shelf or current_shelf(),
        today=today,
        point_cap=point_cap,
        banlist=banlist,
    )
