"""Stored data held in memory, reloaded in every process once a change to it commits."""

import secrets
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.db import connection

from cards.loading import load_catalogue
from cards.models import Revision

T = TypeVar("T")

CARDS = "cards"

_held: dict[object, tuple[list[str | None], Any]] = {}


def touch(name: str) -> None:
    """Mark the data of that name as changed. Call it in the transaction that changes it."""
    # Random, since a counter could return to a value seen before a rollback or a restore.
    Revision.objects.update_or_create(name=name, defaults={"token": secrets.token_hex(16)})


class Snapshot(Generic[T]):
    """Call it for what `load` returns, loaded again only after a `touch` of one of `names`."""

    def __init__(self, load: Callable[[], T], *names: str) -> None:
        self._load = load
        self._names = names
        self._lock = threading.Lock()

    def __call__(self) -> T:
        # The tokens are read first: a commit during the load then only causes one more load.
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT name, token FROM {Revision._meta.db_table}")
            tokens = list(map(dict(cursor.fetchall()).get, self._names))
        with self._lock:
            if self not in _held or _held[self][0] != tokens:
                _held.pop(self, None)
                _held[self] = tokens, self._load()
            value: T = _held[self][1]
            return value


current_catalogue = Snapshot(load_catalogue, CARDS)
