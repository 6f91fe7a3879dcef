"""Finds the day on which an announcement takes effect."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from banlists.reading.drafts import Draft
from cards.names import plain

# In English, German, French, Spanish, Italian and Portuguese.
_MONTHS = (
    "jan january januar janvier enero gennaio janeiro",
    "feb february februar février febrero febbraio fevereiro",
    "mar march märz mars marzo março",
    "apr april avril abril aprile",
    "may mai mayo maggio maio",
    "jun june juni juin junio giugno junho",
    "jul july juli juillet julio luglio julho",
    "aug august août agosto",
    "sep sept september septembre septiembre settembre setembro",
    "oct october oktober octobre octubre ottobre outubro",
    "nov november novembre noviembre novembro",
    "dec december dezember décembre diciembre dicembre dezembro",
)
_MONTH_NUMBERS = {name: n for n, names in enumerate(_MONTHS, 1) for name in names.split()}
_MONTH = rf"\b(?P<month>{'|'.join(_MONTH_NUMBERS)})\b\.?"
_YEAR = r"(?<!\d)(?P<year>(?:19|20)\d\d)(?!\d)"
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th|er|[.°o])?"
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_YEAR} ?[-./年년] ?(?P<month>\d\d?) ?[-./月월] ?(?P<day>\d\d?)(?!\d)",
        rf"{_MONTH} {_DAY},? {_YEAR}",
        rf"{_DAY}[ -](?:of |de )?{_MONTH},?[ -](?:de )?{_YEAR}",
        rf"(?<![\d.])(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_YEAR}",
    )
]
_EITHER_ORDER = re.compile(rf"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-]{_YEAR}")
_TAKES_EFFECT = re.compile(
    r"effect|starting|begin|as of|gültig|ab dem|à partir|vigueur|a partir|vigor|適用|적용|生效|适用"
)
_ANOTHER_DAY = re.compile(
    r"\b(?:previous|until|next|updated|posted|published|announced|exported)\b"
)
_CLAUSES = re.compile(r"[|;()。]|(?<=\d{4})[.,]\s")


def read_date(lines: Iterable[str], draft: Draft) -> None:
    """Set the draft's date, or add a notice if the lines leave it in doubt."""
    kept = [plain(line) for line in lines if "previous" not in line.lower()]
    clauses = [clause for line in kept for clause in _CLAUSES.split(line)]
    telling = [_from_cue(clause) for clause in clauses if _TAKES_EFFECT.search(clause)]
    for candidates in (telling, clauses):
        sure = (clause for clause in candidates if not _ANOTHER_DAY.search(clause))
        days = sorted({day for clause in sure for day in _dates(clause)})
        if len(days) == 1:
            draft.effective = days[0]
        elif days:
            choices = " or ".join(map(str, days[:4]))
            draft.notices.append(f"The text could mean {choices}. Give the date yourself.")
        if days:
            return


def _from_cue(clause: str) -> str:
    """In "announced on X, effective Y" only Y counts. Japanese puts the date before its cue."""
    cue = _TAKES_EFFECT.search(clause)
    rest = clause[cue.start() :] if cue else clause
    return rest if any(_dates(rest)) else clause


def _dates(text: str) -> Iterator[date]:
    readings = [
        (match["year"], _MONTH_NUMBERS.get(match["month"], match["month"]), match["day"])
        for form in _FORMS
        for match in form.finditer(text)
    ]
    for first, second, year in _EITHER_ORDER.findall(text):
        readings += [(year, first, second), (year, second, first)]
    for reading in readings:
        with suppress(ValueError):
            yield date(*map(int, reading))
