"""The life of a ratio search: queued, claimed by one worker, and swept up if that worker dies."""

import logging
import time
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone

from decks.odds.models import RatioSearch
from decks.odds.serializers import RatioRequest
from engine.errors import InputError

logger = logging.getLogger(__name__)

Status = RatioSearch.Status
SILENCE = timedelta(seconds=30)
MOST_ATTEMPTS = 3
KEPT_FOR = timedelta(days=1)
_SECONDS_BETWEEN_REPORTS = 0.5
_UNFINISHED = (Status.QUEUED, Status.RUNNING)


class _SupersededError(Exception):
    """The search was cancelled, or handed to another worker."""


def create_search(request: Mapping[str, Any]) -> RatioSearch:
    return RatioSearch.objects.create(request=request)


def find_search(search_id: UUID) -> RatioSearch:
    if search := RatioSearch.objects.filter(pk=search_id).first():
        return search
    raise InputError("There is no such search. They are kept for a day.", code="not_found")


def cancel_search(search_id: UUID) -> None:
    RatioSearch.objects.filter(pk=search_id, status__in=_UNFINISHED).update(status=Status.CANCELLED)


def run_search(search_id: str) -> None:
    """Does nothing unless the search is waiting, so a message may come twice."""
    search = RatioSearch.objects.filter(pk=search_id, status=Status.QUEUED).first()
    if search is None:
        return
    waiting = RatioSearch.objects.filter(pk=search_id, status=Status.QUEUED, attempt=search.attempt)
    if not waiting.update(status=Status.RUNNING, attempt=F("attempt") + 1, heard_at=timezone.now()):
        return
    mine = RatioSearch.objects.filter(
        pk=search_id, status=Status.RUNNING, attempt=search.attempt + 1
    )
    try:
        request = RatioRequest(data=search.request)
        request.is_valid(raise_exception=True)
        result = request.validated_data["optimiser"].run(_reporter(mine))
    except _SupersededError:
        pass
    except InputError as error:
        mine.update(status=Status.FAILED, error=error.message)
    except Exception:
        logger.exception("Ratio search %s failed", search_id)
        mine.update(status=Status.FAILED, error="The search failed. The server's log says why.")
    else:
        mine.update(status=Status.DONE, progress=1, result=result)


def sweep() -> list[UUID]:
    """Drop old searches, and give the ids of those that have to be published again."""
    now = timezone.now()
    RatioSearch.objects.filter(created_at__lt=now - KEPT_FOR).delete()
    stalled = RatioSearch.objects.filter(status__in=_UNFINISHED, heard_at__lt=now - SILENCE)
    stalled.filter(attempt__gte=MOST_ATTEMPTS).update(
        status=Status.FAILED, error=f"The worker stopped {MOST_ATTEMPTS} times during this search."
    )
    ids = list(stalled.values_list("pk", flat=True))
    stalled.filter(pk__in=ids).update(status=Status.QUEUED, progress=0, heard_at=now)
    return ids


def _reporter(mine: QuerySet[RatioSearch]) -> Callable[[float], None]:
    due = 0.0

    def report(progress: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            if not mine.update(progress=progress, heard_at=timezone.now()):
                raise _SupersededError

    return report
