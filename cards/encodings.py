"""Text out of the bytes that editors, Windows and spreadsheets save."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from charset_normalizer import from_bytes

from engine.errors import InputError

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_EAST_ASIAN = ["gb18030", "cp932", "cp950", "cp949"]
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"{\\rtf": "a rich text document",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a gzip archive",
    b"Rar!\x1a": "a RAR archive",
    b"7z\xbc\xaf": "a 7z archive",
    b"SQLite format 3": "a database",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1b]")
_ENOUGH_TO_GUESS = 64
_SAMPLE = 64 * 1024


def decode_text(data: bytes, score: Callable[[str], float] | None = None) -> str:
    """The file's text, without a byte order mark. A binary file is refused.

    Legacy encodings carry no mark, and a short file is valid in several. `score` then rates each
    reading, say by the card names that it finds there, and the best is taken.
    """
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise InputError(
                f"This is {kind}, not plain text. Save it as text or CSV.", code="binary"
            )
    text = _unicode(data)
    if text is None:
        refuse_binary(data.decode("latin-1"))
        readings = _legacy_readings(data)
        text = max(readings, key=score) if score else next(readings)
    return refuse_binary(text)


def refuse_binary(text: str) -> str:
    """The text, unless it has control characters that no editor would have put there."""
    # DOS ends a file with Ctrl-Z, and some programs pad one with NULs.
    trimmed = text.rstrip("\x00\x1a") or text
    if control := _CONTROL.search(trimmed):
        line = trimmed.count("\n", 0, control.start()) + 1
        raise InputError(
            f"This is binary data, not plain text: line {line} has the control character "
            f"U+{ord(control[0]):04X}.",
            code="binary",
        )
    return trimmed


def _unicode(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    with suppress(UnicodeError):
        if b"\x00" not in data.rstrip(b"\x00"):
            return data.decode()
        # Unmarked UTF-16 shows by the zero byte of each digit, space and line end.
        even, odd = data[::2].count(0), data[1::2].count(0)
        if max(even, odd) > len(data) / 50 + 2 * min(even, odd):
            return data.decode("utf-16-be" if even > odd else "utf-16-le")
    return None


def is_western(data: bytes) -> bool:
    """Western text has an accent here and there, where East Asian text has runs of high bytes."""
    return not re.search(rb"[\x80-\xff]{4}", data)


def _legacy_readings(data: bytes) -> Iterator[str]:
    """The likeliest first."""
    if is_western(data):
        encodings = ["cp1252", *_EAST_ASIAN]
    else:
        sample = data[:_SAMPLE].rpartition(b"\n")[0] if len(data) > _SAMPLE else data
        guesses = [match.encoding for match in from_bytes(sample, cp_isolation=_EAST_ASIAN)]
        # A few words are too little to guess from, and GB 2312 is the narrowest of them.
        narrowest = ["gb2312"] if len(data) < _ENOUGH_TO_GUESS else []
        encodings = [*narrowest, *guesses, *_EAST_ASIAN, "cp1252"]
    for encoding in dict.fromkeys([*encodings, "mac-roman", "cp850"]):
        with suppress(UnicodeError):
            yield data.decode(encoding)
    yield data.decode(errors="replace")
