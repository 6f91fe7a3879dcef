"""Where a list came from, and when that source was last checked."""

from datetime import datetime
from typing import NamedTuple

from banlists.models import Banlist
from banlists.sources.sync import SOURCES
from cards.models import SourceStatus


class Provenance(NamedTuple):
    credit: str
    page: str = ""
    is_checked: bool = False
    """Whether a sync watches the source."""
    checked_at: datetime | None = None
    error: str = ""


class Provenances:
    """One query serves any number of lists."""

    def __init__(self) -> None:
        self._pages = {each.source.name: each.page for each in SOURCES}
        self._statuses = SourceStatus.objects.in_bulk(list(self._pages))

    def of(self, row: Banlist | None) -> Provenance:
        if row is None:
            return Provenance("The starter set, which has only its own cards' statuses")
        if status := self._statuses.get(row.synced_from):
            page = self._pages[status.name]
            return Provenance(row.source, page, True, status.checked_at, status.error)
        return Provenance(row.source)
