"""Every official list, in memory."""

from collections.abc import Iterable
from datetime import date

from banlists.lists import DatedList, ListOnDay
from banlists.models import Banlist
from banlists.series import SERIES
from banlists.starter import starter_lists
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

    def lists(self, day: date | None = None) -> list[Shelved]:
        """The lists of every series, newest first. With `day`, those known to be in force then."""
        found = [
            each
            for timeline in self.timelines.values()
            for each in timeline.lists
            if day is None or each is timeline.in_force(day)
        ]
        return sorted(found, key=lambda each: each.effective, reverse=True)

    def find(self, list_id: str) -> Shelved | None:
        shelved = (each for timeline in self.timelines.values() for each in timeline.lists)
        return next((each for each in shelved if each.id == list_id), None)


def _load() -> Shelf:
    catalogue = current_catalogue()
    partial = starter_lists(catalogue) if catalogue.is_starter else []
    return Shelf(catalogue, [*partial, *Banlist.objects.official().by_precedence()])


current_shelf = Snapshot(_load, CARDS, LISTS)
