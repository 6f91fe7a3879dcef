"""Every official list, in memory."""

from datetime import date

from banlists.lists import DatedList, ListOnDay
from cards.catalogue import Catalogue
from cards.snapshot import CARDS, Snapshot, current_catalogue

LISTS = "lists"


class Shelf:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def series(self, series: str) -> tuple[DatedList, ...]:
        """Its live lists, oldest first, the announced ones included."""
        return ()

    def turning_days(self, series: str) -> list[date]:
        """Each day on which `on_day` may give another list, or none, in order."""
        return [banlist.effective for banlist in self.series(series)]

    def on_day(self, series: str, day: date) -> ListOnDay:
        return ListOnDay(None, "No list is stored.")


current_shelf = Snapshot(lambda: Shelf(current_catalogue()), CARDS, LISTS)
