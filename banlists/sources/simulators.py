"""Reads the lists that only the simulators publish."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from banlists.entries import Contents
from banlists.reading.drafts import Draft
from banlists.reading.lflist import read_lflist
from banlists.sources.offers import Offer

_GOAT_START = date(2005, 4, 1)
_MISSING_FROM_ARCHIVE = "2013.10.11 TCG"


def read_goat(path: Path) -> list[Offer]:
    offer = _offer("goat", _drafts(path)[0])
    if not offer.contents.whitelist:
        raise ValueError("it is not a whitelist")
    return [replace(offer, effective=_GOAT_START, rounded=False)]


def read_world(path: Path) -> list[Offer]:
    return [_offer("world", _drafts(path)[0])]


def read_speed(path: Path) -> list[Offer]:
    """The file's whitelist is dropped: the catalogue says which cards are in Speed Duel."""
    offer = _offer("speed", _drafts(path)[0])
    return [replace(offer, contents=Contents.of(offer.contents.entries))]


def read_ygopro(path: Path) -> list[Offer]:
    """Of its hundred lists, the one that the archive lacks."""
    return [_offer("tcg", draft) for draft in _drafts(path) if draft.title == _MISSING_FROM_ARCHIVE]


def _drafts(path: Path) -> list[Draft]:
    return read_lflist(path.read_text("utf-8-sig").splitlines())


def _offer(series: str, draft: Draft) -> Offer:
    if draft.effective is None:
        raise ValueError("no “!name” line gives a date")
    damage = f"line {draft.skipped[0].number} of its file cannot be read" if draft.skipped else ""
    return Offer(series, draft.effective, draft.contents(), draft.rounded, damage)
