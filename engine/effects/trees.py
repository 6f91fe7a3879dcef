"""Walking and rewriting values of the effect language, whatever their type."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from engine.facts import CardFacts

T = TypeVar("T")


def _children(value: Any) -> dict[str, Any]:
    if not is_dataclass(value) or isinstance(value, CardFacts):
        return {}
    return {field.name: getattr(value, field.name) for field in fields(value)}


def parts_of(value: object) -> Iterator[object]:
    """A value and everything within it."""
    yield value
    for child in value if isinstance(value, tuple) else _children(value).values():
        yield from parts_of(child)


def rewritten(value: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied to every part, innermost first."""
    node: Any = value
    if isinstance(node, tuple):
        node = tuple(rewritten(item, change) for item in node)
    elif children := _children(node):
        node = replace(node, **{name: rewritten(child, change) for name, child in children.items()})
    result: T = change(node)
    return result
