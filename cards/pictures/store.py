"""The pictures on disk, and the notes of those that could not be had."""

import os
import time
from datetime import timedelta
from pathlib import Path


class PictureStore:
    """Every process of an installation shares the folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, code: int) -> Path:
        return self.folder / f"{code}.jpg"

    def has(self, code: int) -> bool:
        # A search asks this of every result, and a Path costs more than the system call.
        return os.access(f"{self.folder}/{code}.jpg", os.R_OK)

    def keep(self, code: int, picture: bytes) -> None:
        partial = self.folder / f"{code}.partial"
        partial.write_bytes(picture)
        partial.replace(self.path(code))

    def put_off(self, subject: str, wait: timedelta, reason: str) -> None:
        """Note a failure. The note is dated with the time at which to try again."""
        note = self._note(subject)
        note.write_text(reason, "utf-8")
        until = time.time() + wait.total_seconds()
        os.utime(note, (until, until))

    def is_put_off(self, subject: str) -> bool:
        noted = os.access(f"{self.folder}/{subject}.failed", os.F_OK)
        return noted and self._note(subject).stat().st_mtime > time.time()

    def _note(self, subject: str) -> Path:
        return self.folder / f"{subject}.failed"
