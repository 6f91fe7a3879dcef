"""Gives a source's newest readable contents, falling back on its last good copy."""

import gzip
import hashlib
import io
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Sized
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import ijson
from django.conf import settings
from django.utils import timezone

from cards.models import SourceCopy, SourceStatus
from cards.sources.download import Downloader, Source, SourceError, Version

T = TypeVar("T", bound=Sized)

_LEAST_SHARE = 0.8
# What readers raise on a file that is damaged or has changed its shape.
_UNREADABLE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    EOFError,
    RecursionError,
    ijson.JSONError,
    sqlite3.Error,
    zipfile.BadZipFile,
    zlib.error,
)


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    changed: bool
    error: str
    has_data: bool


@dataclass
class Refreshed(Generic[T]):
    source: Source
    contents: T | None
    """None if the source has never been read."""
    error: str = ""
    new_copy: SourceCopy | None = None
    version: Version | None = None

    def commit(self) -> Outcome:
        """Record the check. Call it in the transaction that stores what came of `contents`."""
        name, now = self.source.name, timezone.now()
        status: dict[str, object] = {"attempted_at": now, "error": self.error}
        if not self.error:
            status["checked_at"] = now
        if self.new_copy:
            self.new_copy.save()
            status["changed_at"] = now
        if self.version:
            SourceCopy.objects.filter(name=name).update(**self.version._asdict())
        SourceStatus.objects.update_or_create(name=name, defaults=status)
        return Outcome(name, self.new_copy is not None, self.error, self.contents is not None)


@dataclass
class Refresher:
    downloader: Downloader
    accept_smaller: bool = False

    def __call__(self, source: Source, read: Callable[[Path], T]) -> Refreshed[T]:
        """Fetch and read a source. Nothing is stored until the result is committed."""
        copy = SourceCopy.objects.defer("gzipped").filter(name=source.name).first()
        refreshed = Refreshed[T](source, None)
        with tempfile.TemporaryDirectory(dir=settings.YGO_HOME, prefix="download-") as folder:
            path = Path(folder, "source")
            try:
                self._renew(refreshed, read, path, copy)
            except SourceError as error:
                refreshed.error = str(error)
            if refreshed.contents is None and copy:
                with gzip.open(io.BytesIO(copy.gzipped)) as stored, path.open("wb") as file:
                    shutil.copyfileobj(stored, file)
                refreshed.contents = self._read(source, read, path)
        return refreshed

    def _renew(
        self, refreshed: Refreshed[T], read: Callable[[Path], T], path: Path, old: SourceCopy | None
    ) -> None:
        source = refreshed.source
        have = Version(old.address, old.etag, old.last_modified) if old else None
        version = self.downloader.fetch(source, path, have)
        if version is None:
            return
        contents = self._read(source, read, path)
        self._check_size(len(contents), old)
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        if not old or digest != old.digest:
            refreshed.new_copy = SourceCopy(
                name=source.name, digest=digest, records=len(contents), gzipped=_pack(path)
            )
        refreshed.contents, refreshed.version = contents, version

    def _read(self, source: Source, read: Callable[[Path], T], path: Path) -> T:
        self.downloader.progress(f"Reading {source.name}", 0, None)
        try:
            return read(path)
        except _UNREADABLE as error:
            cause = str(error).strip().partition("\n")[0]
            cause = f"{cause} is missing" if isinstance(error, KeyError) else cause
            raise SourceError(f"it is cut short or not in the expected form ({cause})") from error

    def _check_size(self, records: int, old: SourceCopy | None) -> None:
        if not records:
            raise SourceError("it is empty")
        if old and records < old.records * _LEAST_SHARE and not self.accept_smaller:
            raise SourceError(
                f"it shrank from {old.records:,} records to {records:,}; "
                "if that is right, run `ygo sync --accept-smaller`"
            )


def remove_stale_downloads() -> None:
    """A killed sync leaves its folder behind. Call this only while no other sync runs."""
    for folder in settings.YGO_HOME.glob("download-*"):
        shutil.rmtree(folder, ignore_errors=True)


def _pack(path: Path) -> bytes:
    packed = io.BytesIO()
    with path.open("rb") as file, gzip.open(packed, "wb", compresslevel=1) as archive:
        shutil.copyfileobj(file, archive)
    return packed.getvalue()
