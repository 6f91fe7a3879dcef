"""Writes lflist.conf for each family of simulators."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from banlists.lists import UNLIMITED, DatedList, Status
from banlists.series import SERIES
from cards.catalogue import STAND_IN_CODES, Catalogue, KnownCard
from engine.errors import InputError

_BUDGET = "$genesys"


class Dialect(StrEnum):
    EDOPRO = "edopro"
    YGOPRO = "ygopro"
    KOISHI = "koishi"
    EVOLUTION = "evolution"

    @property
    def has_points(self) -> bool:
        return self in (Dialect.KOISHI, Dialect.EVOLUTION)


class Written(NamedTuple):
    text: str
    notices: list[str]
    """What the file could not hold. They are in it too, as comments."""


def write_lflist(
    banlist: DatedList, catalogue: Catalogue, dialect: str, *, title: str = ""
) -> Written:
    try:
        target = Dialect(dialect)
    except ValueError:
        message = f"There is no dialect {dialect[:40]!r}. Choose from {', '.join(Dialect)}."
        raise InputError(message, field="to") from None
    if banlist.points and not target.has_points:
        message = "That simulator's lists cannot hold points. Choose koishi or evolution."
        raise InputError(message, field="to")
    series = SERIES.get(banlist.series)
    name = _one_line(title or f"{banlist.effective:%Y.%m.%d} {series.name if series else ''}")
    statuses = _statuses(banlist, catalogue, target)
    notices = list(_notices(banlist, target, statuses))
    lines = [f"#[{name}]", f"!{name}", *(f"# {_one_line(notice)}" for notice in notices)]
    is_whitelist = banlist.whitelist and target is Dialect.EDOPRO
    if is_whitelist:
        lines.append("$whitelist")
    if banlist.point_cap is not None and target is Dialect.KOISHI:
        lines.append(f"{_BUDGET} {banlist.point_cap}")
    for heading, cards in groupby(statuses, lambda card: _heading(statuses[card])):
        lines.append(f"#{heading}")
        for card in cards:
            # Elsewhere, a simulator follows an artwork's alias to its card's limit.
            codes = (card.code, *card.artworks) if is_whitelist else (card.code,)
            lines += [
                f"{code} {entry} --{_one_line(card.name)}"
                for code in dict.fromkeys(codes)
                for entry in _entries(statuses[card], target)
            ]
    return Written("\n".join(lines) + "\n", notices)


def _statuses(banlist: DatedList, catalogue: Catalogue, target: Dialect) -> dict[KnownCard, Status]:
    statuses = banlist.statuses()
    series = SERIES.get(banlist.series)
    barred = []
    if banlist.whitelist and target is not Dialect.EDOPRO:
        # These simulators would pass over "$whitelist", and allow every card.
        games = {card.facts.game for card in statuses}
        others = (card for card in catalogue.cards if card not in statuses)
        barred = [card for card in others if card.facts.game in games and not card.is_skill]
    elif series and target is Dialect.KOISHI:
        barred = [card for card in catalogue.cards if series.bars(card) and card not in statuses]
    playable = (card for card in barred if card.official and not card.facts.is_token)
    statuses = dict.fromkeys(sorted(playable, key=lambda card: card.name), Status(0)) | statuses
    if banlist.whitelist and target is Dialect.EDOPRO:
        return statuses
    return {card: status for card, status in statuses.items() if status != UNLIMITED}


def _heading(status: Status) -> str:
    if status.tier and status.copies >= status.tier:
        return f"Limited {status.tier}"
    return "Points" if status.copies == 3 and status.points else Status(status.copies).label


def _entries(status: Status, target: Dialect) -> Iterator[str]:
    copies = min(status.copies, status.tier or 3)
    if target is Dialect.EVOLUTION and status.points:
        yield f"{copies} {status.points}"
        return
    if copies < 3 or status.tier or not status.points:
        yield str(copies)
    if status.points:
        yield f"{_BUDGET} {status.points}"


def _notices(
    banlist: DatedList, target: Dialect, statuses: dict[KnownCard, Status]
) -> Iterator[str]:
    if banlist.tiers:
        yield "A simulator limits each card of a tier by itself, and does not share the allowance."
    if banlist.whitelist and target is not Dialect.EDOPRO:
        yield (
            "This simulator has no whitelists, so every other card is written as Forbidden. "
            "Cards that come out later will be allowed."
        )
    if banlist.point_cap is not None and target is Dialect.EVOLUTION:
        yield f"The cap of {banlist.point_cap} points is a setting of the server, not of the file."
    if unnumbered := sum(card.code in STAND_IN_CODES for card in statuses):
        yield f"Cards with no passcode yet, which a simulator will pass over: {unnumbered}."
    if banlist.unresolved:
        yield f"Left out, as not in the catalogue: {'; '.join(banlist.unresolved[:20])}."


def _one_line(text: str) -> str:
    """A line break in a title would start another entry."""
    return " ".join(text.split())
