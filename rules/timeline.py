"""A deck's standing in one format over time."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum

from banlists.shelf import Shelf
from cards.decklist import Decklist
from rules.checks import check
from rules.formats.terms import Format
from rules.registry import regulation_for
from rules.regulation import Regulation
from rules.report import Verdict
from rules.wording import listed

_CAUSES = {
    "not_in_pool": "Outside the pool",
    "forbidden": "Forbidden",
    "limited": "Limited",
    "semi_limited": "Semi-Limited",
}


class Standing(StrEnum):
    LEGAL = "legal"
    NO_LIST_BROKEN = "no_list_broken"
    """The day's list is known and kept, but its pool is not known."""
    UNKNOWN = "unknown"
    ILLEGAL = "illegal"


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date | None
    """None for the period that has not ended."""
    standing: Standing
    reasons: tuple[str, ...]
    """Those of its last day: what was the last to go, or what stands now."""


def timeline(
    deck: Decklist, format_: Format, shelf: Shelf, point_cap: int | None = None
) -> list[Period]:
    """From the format's first list on. Empty where it has no lists, or is fixed to one day."""
    series = format_.terms.series
    if format_.fixed_day or not series or not (days := set(shelf.turning_days(series))):
        return []
    start = min(days)
    releases = [slot.card.tcg_release for slot in deck if slot.card and slot.card.tcg_release]
    days |= {until for until, _ in format_.earlier} | {max(releases, default=start)}
    periods: list[Period] = []
    for day in sorted(day for day in days if day >= start):
        regulation = regulation_for(format_, day, point_cap=point_cap, shelf=shelf)
        period = _period_from(deck, regulation)
        if periods and periods[-1].standing is period.standing:
            period = replace(period, first=periods.pop().first)
        elif periods:
            periods[-1] = replace(periods[-1], last=day - timedelta(days=1))
        periods.append(period)
    return periods


def _period_from(deck: Decklist, regulation: Regulation) -> Period:
    report = check(deck, regulation)
    if report.verdict is Verdict.LEGAL:
        return Period(report.day, None, Standing.LEGAL, ())
    if report.verdict is Verdict.UNKNOWN:
        only_pool = report.banlist is not None and not report.violations
        reasons = (*report.unchecked, *(violation.message for violation in report.violations))
        standing = Standing.NO_LIST_BROKEN if only_pool else Standing.UNKNOWN
        return Period(report.day, None, standing, reasons)
    names: dict[str, list[str]] = {}
    others = []
    for violation in report.violations:
        if violation.code in _CAUSES:
            names.setdefault(_CAUSES[violation.code], []).append(violation.copies[0].slot.name)
        else:
            others.append(violation.message)
    brief = [f"{cause}: {_some(cards)}." for cause, cards in names.items()]
    return Period(report.day, None, Standing.ILLEGAL, (*brief, *others))


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])
