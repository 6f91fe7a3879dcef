"""Starts a sync in the background when the cards and lists need one."""

import threading
from datetime import timedelta

from django.conf import settings
from django.db.models import Max
from django.utils import timezone
from filelock import FileLock, Timeout

from cards.models import SourceStatus, SyncRun
from ygo_site.serving.children import start_child
from ygo_site.syncing import can_sync

FRESH_FOR = timedelta(days=1)


def sync_is_due() -> bool:
    """The data is the starter set, or is a day old, or its last sync was cut short."""
    if not can_sync() or _is_syncing():
        return False
    checked = SourceStatus.objects.aggregate(last=Max("checked_at"))["last"]
    stale = checked is None or timezone.now() - checked > FRESH_FOR
    return stale or SyncRun.objects.filter(finished=False).exists()


def sync_if_due() -> bool:
    """A sync has a process of its own, which gives its memory back and holds up no job."""
    if not sync_is_due():
        return False
    process = start_child("sync")

    def reap() -> None:
        with process:
            process.wait()

    threading.Thread(target=reap, daemon=True).start()
    return True


def _is_syncing() -> bool:
    try:
        with FileLock(settings.YGO_HOME / "sync.lock", timeout=0):
            return False
    except Timeout:
        return True
