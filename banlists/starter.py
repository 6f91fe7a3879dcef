"""The lists that Deckwright has before its first sync: the statuses of the starter cards."""

import tomllib
from collections.abc import Mapping
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any

from banlists.lists import DatedList
from banlists.series import SERIES
from cards.catalogue import Catalogue, KnownCard

AS_OF = date(2026, 8, 22)
"""When each series' last starter list was known to be its current one."""

_COPIES = {"forbidden": 0, "limited": 1, "semi_limited": 2, "unlimited": 3}


def starter_lists(catalogue: Catalogue) -> list[DatedList]:
    """They say nothing of other cards, so they are good for the starter set only."""
    return [_dated_list(entry, catalogue) for entry in _entries()]


def starter_until(banlist: DatedList) -> date | None:
    """The day on which a list that the starter set lacks replaced this one, if any has."""
    ends = {(entry["series"], entry["effective"]): entry.get("until") for entry in _entries()}
    return ends.get((banlist.series, banlist.effective))


@cache
def _entries() -> list[dict[str, Any]]:
    text = files("banlists").joinpath("starter.toml").read_text("utf-8")
    entries: list[dict[str, Any]] = tomllib.loads(text)["lists"]
    return entries


def _dated_list(entry: dict[str, Any], catalogue: Catalogue) -> DatedList:
    series, effective = SERIES[entry["series"]], entry["effective"]

    def by_card(by_name: Mapping[str, int]) -> dict[KnownCard, int]:
        found = ((catalogue.by_name(name, game=series.game), n) for name, n in by_name.items())
        return {card: number for card, number in found if card}

    limits = {name: copies for key, copies in _COPIES.items() for name in entry.get(key, ())}
    tiers = {name: int(tier) for tier, names in entry.get("tiers", {}).items() for name in names}
    return DatedList(
        series=series.slug,
        name=series.list_name(effective),
        effective=effective,
        id=series.list_id(effective),
        source="the starter set",
        limits=by_card(limits),
        whitelist=entry.get("whitelist", False),
        tiers=by_card(tiers),
        points=by_card(entry.get("points", {})),
        point_cap=series.point_cap,
    )
