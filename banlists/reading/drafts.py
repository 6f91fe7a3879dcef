"""What every reader gives: entries with their lines, and what the text says about itself."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from banlists.entries import Contents, Entry

MOST_POINTS = 100_000
_LONGEST_QUOTE = 200


class Line(NamedTuple):
    number: int
    """0 where the file has no lines to speak of."""
    entry: Entry


class Skipped(NamedTuple):
    number: int
    text: str
    reason: str


@dataclass(kw_only=True)
class Draft:
    kind: str
    """What it was read as, for people."""
    title: str = ""
    series: str = ""
    effective: date | None = None
    rounded: bool = False
    """The text gives only the month."""
    whitelist: bool = False
    point_cap: int | None = None
    is_changes: bool | None = False
    """Whether it holds only changes to the previous list. None if the text does not say."""
    lines: list[Line] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    preamble: list[str] = field(default_factory=list)
    """The lines above the first card that were taken for a title or an introduction."""
    notices: list[str] = field(default_factory=list)

    def skip(self, number: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(number, text.strip()[:_LONGEST_QUOTE], reason))

    def contents(self) -> Contents:
        entries = (line.entry for line in self.lines)
        return Contents.of(entries, whitelist=self.whitelist, point_cap=self.point_cap)
