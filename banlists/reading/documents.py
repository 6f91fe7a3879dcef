"""Reads a JSON file: Deckwright's own export, or either of YAML Yugi's shapes."""

import json
from typing import Any

from banlists.entries import By, Entry
from banlists.lists import Status
from banlists.reading.drafts import MOST_POINTS, Draft, Line
from banlists.reading.vectors import read_day, read_regulation
from banlists.series import SERIES, Series
from engine.errors import InputError

_SHAPES = 'A list in JSON is {"date", "regulation"}, {card name: limit}, or Deckwright\'s export.'
_BOUNDS = {"copies": 3, "tier": 3, "points": MOST_POINTS}


def read_document(text: str, series: Series | None) -> Draft:
    try:
        data = json.loads(text)
        # An escape can spell what no database will hold.
        if "\\u0000" in json.dumps(data, ensure_ascii=False).encode().decode():
            raise ValueError("it holds a NUL character")
    except RecursionError:
        raise InputError("The JSON is nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"The JSON cannot be read: {error}.") from None
    if not isinstance(data, dict):
        raise InputError(_SHAPES)
    try:
        if isinstance(data.get("cards"), list):
            return _read_export(data)
        return read_regulation(data, as_points=_has_points(data, series))
    except ValueError as error:
        raise InputError(f"The JSON is not a list: {error}. {_SHAPES}") from None


def _has_points(data: dict[str, Any], series: Series | None) -> bool:
    if series:
        return series.point_cap is not None
    regulation = data.get("regulation", data)
    values = list(regulation.values()) if isinstance(regulation, dict) else []
    return sum(isinstance(value, int) and value > 3 for value in values) * 4 > len(values)


def _read_export(data: dict[str, Any]) -> Draft:
    cap, series = data.get("point_cap"), str(data.get("series"))
    if cap is not None and not _is_within(cap, MOST_POINTS):
        raise ValueError(f"“point_cap” is not a whole number from 0 to {MOST_POINTS:,}")
    draft = Draft(
        kind="Deckwright's JSON",
        series=series if series in SERIES else "",
        effective=read_day(data["effective"]) if data.get("effective") else None,
        whitelist=data.get("whitelist") is True,
        point_cap=cap,
    )
    for card in data["cards"]:
        if entry := _entry(card):
            draft.lines.append(Line(0, entry))
        else:
            reason = "A card has a “code” or a “name”, and “copies”, “tier” or “points”."
            draft.skip(0, json.dumps(card, ensure_ascii=False), reason)
    if isinstance(data.get("unresolved"), list):
        for written in data["unresolved"]:
            draft.skip(0, str(written), "It was unknown when exported, and has no status.")
    return draft


def _entry(card: object) -> Entry | None:
    if not isinstance(card, dict):
        return None
    given = {key: card[key] for key in _BOUNDS if key in card}
    if not given or not all(_is_within(value, _BOUNDS[key]) for key, value in given.items()):
        return None
    name = card["name"] if isinstance(card.get("name"), str) else ""
    if _is_within(card.get("code"), 10**10):
        return Entry(By.CODE, card["code"], Status(**given), name)
    return Entry(By.NAME, name, Status(**given)) if name else None


def _is_within(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most
