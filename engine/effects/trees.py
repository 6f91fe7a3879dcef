"""Walking and rewriting values of the effect language, whatever their type."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from engine.facts import CardFacts

T = TypeVar("T")


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    is_branch = is_dataclass(kind) and kind is not CardFacts
    return tuple(field.name for field in fields(kind)) if is_branch else ()


def _children(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    return {name: getattr(value, name) for name in _field_names(kind)}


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
