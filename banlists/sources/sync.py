"""Syncs the official lists with their sources."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from django.db import transaction

from banlists.shelf import LISTS
from banlists.sources import simulators
from banlists.sources.archive import read_archive
from banlists.sources.news import archive_may_have_news
from banlists.sources.offers import Offer, store_offers
from banlists.sources.shipped import shipped_lists
from cards.snapshot import touch
from cards.sources.download import MIB, Source
from cards.sources.refresh import Refreshed, Refresher
from cards.sources.sync import Synced


class ListSource(NamedTuple):
    source: Source
    read: Callable[[Path], list[Offer]]
    credit: str
    page: str


def _ignis(name: str, read: Callable[[Path], list[Offer]]) -> ListSource:
    file = f"{name}.lflist.conf"
    url = f"https://raw.githubusercontent.com/ProjectIgnis/LFLists/master/{file}"
    page = "https://github.com/ProjectIgnis/LFLists"
    return ListSource(Source(f"lflists/{file}", url, 8 * MIB), read, "Project Ignis", page)


_REPOSITORY = "https://github.com/DawnbrandBots/yaml-yugi-limit-regulation"
ARCHIVE = ListSource(
    Source(
        "yaml-yugi/limit-regulation.zip", f"{_REPOSITORY}/archive/refs/heads/master.zip", 256 * MIB
    ),
    read_archive,
    "YAML Yugi's archive of Konami's lists",
    _REPOSITORY,
)
YGOPRO = ListSource(
    Source(
        "lflists/ygopro-lflist.conf",
        "https://raw.githubusercontent.com/Fluorohydride/ygopro/master/lflist.conf",
        8 * MIB,
    ),
    simulators.read_ygopro,
    "YGOPro",
    "https://github.com/Fluorohydride/ygopro",
)
SOURCES = (
    ARCHIVE,
    YGOPRO,
    _ignis("GOAT", simulators.read_goat),
    _ignis("Speed", simulators.read_speed),
    _ignis("World", simulators.read_world),
)


def sync_lists(refresh: Refresher) -> Synced:
    """Fetch every source, then store what is new in one transaction."""
    fetched = [(each, _fetch(each, refresh)) for each in SOURCES]
    refresh.downloader.progress("Storing the lists", 0, None)
    with transaction.atomic():
        changes = sum(
            store_offers(
                refreshed.contents,
                synced_from=each.source.name,
                credit=each.credit,
                whole_history=each is ARCHIVE,
            )
            for each, refreshed in fetched
            if refreshed.contents
        )
        changes += store_offers(
            shipped_lists(),
            synced_from="shipped",
            credit="Konami's announcement, shipped with Deckwright",
            whole_history=True,
        )
        if changes:
            touch(LISTS)
        return Synced([refreshed.commit() for _, refreshed in fetched], changes)


def _fetch(each: ListSource, refresh: Refresher) -> Refreshed[list[Offer]]:
    if each is ARCHIVE and not archive_may_have_news(each.source, refresh.downloader):
        return Refreshed(each.source, [])
    return refresh(each.source, each.read)
