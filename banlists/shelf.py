"""Every official list, in memory."""

from collections.abc import Iterable
from datetime import date

from banlists.lists import DatedList, ListOnDay
from banlists.models import Banlist
from banlists.series import SERIES
from banlists.timeline import Shelved, Timeline
from cards.catalogue import Catalogue
from cards.snapshot import CARDS, Snapshot, current_catalogue

LISTS = "lists"


class Shelf:
    def __init__(self, catalogue: Catalogue, versions: Iterable[Banlist | DatedList] = ()) -> None:
        self.catalogue = catalogue
        versions = list(versions)
        self.timelines = {
            slug: Timeline(series, (each for each in versions if each.series == slug), catalogue)
            for slug, series in SERIES.items()
        }

    def series(self, series: str) -> tuple[DatedList, ...]:
        """Its live lists, oldest first, the announced ones included."""
        return tuple(shelved.banlist for shelved in self.timelines[series].lists)

    def turning_days(self, series: str) -> list[date]:
        """Each day on which `on_day` may give another list, or none, in order."""
        return self.timelines[series].turning_days

    def on_day(self, series: str, day: date) -> ListOnDay:
        return self.timelines[series].on_day(day)

    def find(self, id: str) -> Shelved | None:
        shelved = (each for timeline in self.timelines.values() for each in timeline.lists)
        return next((each for each in shelved if each.id == id), None)


def _load() -> Shelf:
    catalogue = current_catalogue()
    return Shelf(catalogue, Banlist.objects.official().by_precedence())


current_shelf = Snapshot(_load, CARDS, LISTS)
