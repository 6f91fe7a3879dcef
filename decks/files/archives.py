"""The deck files among what an organiser hands in: loose, or in zip archives."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from cards.decklist import DeckObject
from cards.encodings import decode_text, is_western
from decks.files.limits import MAX_BYTES, MAX_DECKS, check_decks
from decks.files.listing import one_line
from engine.errors import InputError

MAX_ARCHIVE_BYTES = 32 * 1024 * 1024
"""For one archive, and for all the decks of a batch together."""

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_ENTRY_MARK = b"PK\x01\x02"
_MOST_ENTRIES = 5 * MAX_DECKS
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError)


class DeckFile(NamedTuple):
    name: str
    content: bytes | str | DeckObject | InputError
    """An error stands in for a file that could not be had, so that it still gets its row."""


def gather_files(files: Iterable[tuple[str, IO[bytes]]]) -> list[DeckFile]:
    """Reads at most one byte more of a deck than the reader will accept."""
    gathered: list[DeckFile] = []
    size = 0
    for name, stream in files:
        for file in _files_in(one_line(name), stream):
            gathered.append(file)
            check_decks(len(gathered))
            size += len(file.content) if isinstance(file.content, bytes) else 0
            if size > MAX_ARCHIVE_BYTES:
                raise _too_large("The decks unpack to")
    return gathered


def _files_in(name: str, stream: IO[bytes]) -> Iterator[DeckFile]:
    start = stream.read(MAX_BYTES + 1)
    if not start.startswith(_ZIP_MARKS):
        yield DeckFile(name, start)
        return
    data = start + stream.read(MAX_ARCHIVE_BYTES)
    if len(data) > MAX_ARCHIVE_BYTES:
        raise _too_large(f"{name} holds")
    # zipfile would build an object for each entry before we could count them.
    if data.count(_ENTRY_MARK) > _MOST_ENTRIES:
        check_decks(_MOST_ENTRIES)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        yield DeckFile(name, InputError("This zip archive is damaged or cut short."))
        return
    members = [member for member in archive.infolist() if _is_deck(member)]
    if _OFFICE_PARTS.intersection(archive.namelist()):
        yield DeckFile(name, InputError("This is an Office document. Save it as text or CSV."))
    elif not members:
        yield DeckFile(name, InputError("This zip archive holds no files."))
    else:
        check_decks(len(members))
        yield from (DeckFile(_name(member), _extract(archive, member)) for member in members)


def _is_deck(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    is_litter = _LITTER.intersection(path.parts) or path.name.startswith("._")
    return not (member.filename.endswith("/") or is_litter)


def _name(member: zipfile.ZipInfo) -> str:
    """Windows and macOS write names in encodings of their own, which zipfile takes for CP437."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(InputError, UnicodeError):
            data = name.encode("cp437")
            name = data.decode() if is_western(data) else decode_text(data)
    return one_line(name)


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | InputError:
    if member.flag_bits & _ENCRYPTED:
        return InputError("This file is locked with a password.")
    # zipfile bounds what it inflates in one step for DEFLATE alone.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return InputError("This file is packed in an unusual way. Zip it again with Deflate.")
    try:
        with archive.open(member) as stream:
            return stream.read(MAX_BYTES + 1)
    except _DAMAGE:
        return InputError("This file is damaged within its zip archive.")


def _too_large(subject: str) -> InputError:
    return InputError(f"{subject} more than {MAX_ARCHIVE_BYTES >> 20} MiB.", code="too_large")
