"""Reads the JSON of YAML Yugi's limit regulations: by Konami id ("vector") or by name."""

import re
from collections.abc import Mapping
from datetime import date

from banlists.entries import By, Entry
from banlists.lists import Status
from banlists.reading.drafts import MOST_POINTS, Draft, Line

_MOST_DIGITS = 10
_WHOLE = re.compile(r"(\d{1,9})(?:\.0)?")
# No Konami id is near this, and nearly every passcode is above it.
_PASSCODES_FROM = 100_000


def read_regulation(data: Mapping[str, object], *, as_points: bool) -> Draft:
    """Raises ValueError if `data` has neither shape."""
    regulation = data.get("regulation", data)
    if not isinstance(regulation, dict):
        raise ValueError("“regulation” is not an object")
    draft = Draft(kind="vector JSON" if "regulation" in data else "name JSON")
    if "regulation" in data and data.get("date"):
        draft.effective = read_day(data["date"])
    most = MOST_POINTS if as_points else 3
    numbers = {k: int(k) for k in regulation if k.isdecimal() and len(k) <= _MOST_DIGITS}
    # A card can be called "7", so digits are ids only where every key is made of them.
    if len(numbers) < len(regulation) and "regulation" not in data:
        numbers = {}
    by = By.CODE if max(numbers.values(), default=0) >= _PASSCODES_FROM else By.KONAMI_ID
    for key, value in regulation.items():
        whole = _WHOLE.fullmatch(str(value))
        if not whole or int(whole[1]) > most:
            draft.skip(0, f"{key}: {value}", f"The value is not a whole number from 0 to {most:,}.")
            continue
        status = Status(points=int(whole[1])) if as_points else Status(int(whole[1]))
        entry = Entry(by, numbers[key], status) if key in numbers else Entry(By.NAME, key, status)
        draft.lines.append(Line(0, entry))
    return draft


def read_day(value: object) -> date:
    try:
        return date.fromisoformat(str(value)[:10])
    except ValueError:
        raise ValueError(f"its date {str(value)[:40]!r} is not written YYYY-MM-DD") from None
