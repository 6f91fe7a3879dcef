"""One whole sync: the cards, then the lists that name them."""

from dataclasses import dataclass

from django.conf import settings
from filelock import FileLock

from banlists.sources.sync import sync_lists
from cards.sources.download import Downloader, Progress
from cards.sources.progress import RunRecorder, interrupted
from cards.sources.refresh import Outcome, Refresher, remove_stale_downloads
from cards.sources.sync import sync_cards


@dataclass(frozen=True, slots=True)
class SyncReport:
    outcomes: list[Outcome]
    card_changes: int
    list_changes: int
    notices: list[str]


def can_sync() -> bool:
    """`YGO_OFFLINE` keeps us from the public hosts, but not from a mirror that the user named."""
    return bool(settings.YGO_MIRROR) or not settings.YGO_OFFLINE


def sync(show: Progress, *, accept_smaller: bool = False) -> SyncReport:
    show("Waiting for another sync to end", 0, None)
    with FileLock(settings.YGO_HOME / "sync.lock"):
        remove_stale_downloads()
        recorder = RunRecorder()

        def progress(step: str, done: int, total: int | None) -> None:
            recorder(step, done, total)
            show(step, done, total)

        downloader = Downloader(mirror=settings.YGO_MIRROR, progress=progress)
        refresh = Refresher(downloader, accept_smaller)
        cards = sync_cards(refresh)
        lists = sync_lists(refresh) if cards.outcomes[0].has_data else None
        recorder.finish()
    return SyncReport(
        cards.outcomes + (lists.outcomes if lists else []),
        cards.changes,
        lists.changes if lists else 0,
        [interrupted(recorder.interrupted_step)] if recorder.interrupted_step else [],
    )
