"""Terms to and from plain data, as built-in formats and the database hold them."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from datetime import date
from typing import Any

from cards.catalogue import Region
from cards.decklist import Section
from engine.facts import Category, Game, Kind
from rules.formats.selections import Bound, Selection
from rules.formats.terms import Effect, Grant, Legends, PoolDates, Price, Restriction, Terms

_Reader = Callable[[Any], Any]


def read_terms(data: Mapping[str, Any]) -> Terms:
    """Trusts its input: what a player sends passes `rules.custom.serializers` first."""
    return Terms(**_read(data, _TERMS))


def write_terms(terms: Terms) -> dict[str, Any]:
    data: dict[str, Any] = _plain(asdict(terms) | {"settings": dict(terms.settings)})
    return data


def _read(data: Mapping[str, Any], readers: Mapping[str, _Reader]) -> dict[str, Any]:
    # TOML has no null.
    return {
        name: None if value in (None, "no maximum") else readers.get(name, _frozen)(value)
        for name, value in data.items()
    }


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _plain(inner) for name, inner in value.items()}
    if isinstance(value, tuple):
        return [_plain(inner) for inner in value]
    return str(value) if isinstance(value, date | str) else value


def _each(reader: _Reader) -> _Reader:
    return lambda values: tuple(map(reader, values))


_SELECTION = {
    "categories": _each(Category),
    "kinds": _each(Kind),
    "bounds": _each(lambda data: Bound(**data)),
}
_selections = _each(lambda data: Selection(**_read(data, _SELECTION)))
_RESTRICTION: dict[str, _Reader] = {
    "effect": Effect,
    "any_of": _selections,
    "sections": _each(Section),
}
_TERMS: dict[str, _Reader] = {
    "game": Game,
    "settings": lambda data: _frozen(sorted(data.items())),
    "keywords": _each(lambda data: Grant(data["card"], tuple(data["keywords"]))),
    "extra_deck": _selections,
    "regions": _each(Region),
    "pool_dates": PoolDates,
    "cut_off": lambda day: date.fromisoformat(str(day)),
    "legends": Legends,
    "points": _each(lambda data: Price(**data)),
    "restrictions": _each(lambda data: Restriction(**_read(data, _RESTRICTION))),
}
