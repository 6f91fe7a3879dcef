"""A list as a check sees it: an immutable value whose cards have been looked up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from cards.catalogue import KnownCard


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class DatedList:
    series: str
    name: str
    """Such as "TCG list of 2026-05-18": it has to read well after "on the"."""
    effective: date
    id: str = ""
    """What the list's page and API routes call it. Empty for a list that is not stored."""
    source: str = ""
    limits: Mapping[KnownCard, int] = field(default_factory=dict)
    """Copies allowed, 0 to 3. Only a whitelist has reason to hold a 3."""
    whitelist: bool = False
    """A card missing from `limits` is outside the pool."""
    tiers: Mapping[KnownCard, int] = field(default_factory=dict)
    """Speed Duel's Limited 1, 2 and 3: all the cards of tier N share N copies."""
    points: Mapping[KnownCard, int] = field(default_factory=dict)
    point_cap: int | None = None
    unresolved: tuple[str, ...] = ()
    """Restricted entries that match no card in the catalogue, as written."""


@dataclass(frozen=True, slots=True)
class ListOnDay:
    """What is known of a series on one day."""

    banlist: DatedList | None
    """The list in force. Where that is missing, what the lists before and after it agree on."""
    unknown: str = ""
    """A sentence saying why the day's list is not known. Empty when it is."""
    warnings: tuple[str, ...] = ()
