"""A bounded cache for values that are slow to build."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class _Entry:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.value: Any = None


class Memo:
    """Holds the values used last, each built once however many threads ask for it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[Hashable, _Entry] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, build: Callable[[], T]) -> T:
        with self._lock:
            entry = self._values[key] = self._values.pop(key, _Entry())
            if len(self._values) > self._size:
                del self._values[next(iter(self._values))]
        with entry.lock:
            if entry.value is None:
                entry.value = build()
        value: T = entry.value
        return value
