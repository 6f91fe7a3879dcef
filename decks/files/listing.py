"""What a file says, before its cards are looked up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.decklist import CardRef, Section
from decks.files.limits import MAX_NAME, check_cards

_MOST_SKIPS_TOLD = 10


class Entry(NamedTuple):
    ref: CardRef
    section: Section
    copies: int
    line: int | None


@dataclass(slots=True)
class Listing:
    source: str
    """The file format, as a player would call it."""
    name: str = ""
    entries: list[Entry] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    size: int = 0
    has_konami_ids: bool = False
    """The format says so. Otherwise the numbers themselves have to show it."""
    mixes_extra: bool = False
    """The format keeps Main and Extra together, so that parting them needs no notice."""
    _skipped: int = 0

    def add(self, ref: CardRef, section: Section, copies: int = 1, line: int | None = None) -> None:
        self.size += copies
        check_cards(self.size, line)
        if copies:
            self.entries.append(Entry(ref, section, copies, line))
        else:
            self.skip(line, str(ref), "has no copies")

    def extend(self, refs: Iterable[CardRef], section: Section) -> None:
        for ref in refs:
            self.add(ref, section)

    def skip(self, line: int | None, text: str, reason: str = "is not a card") -> None:
        self._skipped += 1
        if self._skipped <= _MOST_SKIPS_TOLD:
            subject = f"Line {line}, {quoted(text)}," if line else quoted(text)
            self.notices.append(f"{subject} {reason}, and was left out.")
        elif self._skipped == _MOST_SKIPS_TOLD + 1:
            self.notices.append("Further lines were left out in the same way.")


def one_line(text: str) -> str:
    """A name fit to store, print and show: no line ends or control characters, and not long."""
    words = " ".join(text[: 4 * MAX_NAME].split())
    return "".join(filter(str.isprintable, words))[:MAX_NAME].strip()


def quoted(text: str) -> str:
    text = one_line(text)
    return f"“{text if len(text) <= 80 else text[:79] + '…'}”"
