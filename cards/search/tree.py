"""A query as a tree. The same branches hold what was written, and then what it means."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engine.errors import InputError

Leaf = TypeVar("Leaf")


class Span(NamedTuple):
    """A slice of the query, counted in characters."""

    start: int = 0
    end: int = 0


class QueryError(InputError):
    def __init__(self, problem: str, span: Span, advice: str = "") -> None:
        message = f"{problem} (at character {span.start + 1}). {advice}".rstrip()
        super().__init__(message, field="q", code="invalid_query")
        self.span = span


@dataclass(frozen=True, slots=True)
class Words:
    """Bare words and quoted phrases that follow one another: part of a card's name."""

    pieces: tuple[str, ...]
    quoted: bool = False

    def __str__(self) -> str:
        return " ".join(self.pieces)


@dataclass(frozen=True, slots=True)
class Term:
    """Such as `atk>=2000`."""

    key: str
    operator: str
    value: str
    quoted: bool = False
    span: Span = field(default=Span(), compare=False)
    value_span: Span = field(default=Span(), compare=False)

    @property
    def alternatives(self) -> list[str]:
        """`dark,light` is either."""
        return [self.value] if self.quoted else list(filter(None, self.value.split(","))) or [","]

    def error(self, problem: str, advice: str = "") -> QueryError:
        return QueryError(problem, self.value_span, advice)


@dataclass(frozen=True, slots=True)
class Not(Generic[Leaf]):
    inner: "Tree[Leaf]"


@dataclass(frozen=True, slots=True)
class All(Generic[Leaf]):
    branches: "tuple[Tree[Leaf], ...]"


@dataclass(frozen=True, slots=True)
class Either(Generic[Leaf]):
    branches: "tuple[Tree[Leaf], ...]"


Tree: TypeAlias = Leaf | Not[Leaf] | All[Leaf] | Either[Leaf]
Query: TypeAlias = Tree[Words | Term]


def leaves(tree: Tree[Leaf], negated: bool = False) -> Iterator[tuple[Leaf, bool]]:
    """Each leaf from left to right, and whether it is negated."""
    if isinstance(tree, Not):
        inner: Tree[Leaf] = tree.inner
        yield from leaves(inner, not negated)
    elif isinstance(tree, All | Either):
        branches: tuple[Tree[Leaf], ...] = tree.branches
        for branch in branches:
            yield from leaves(branch, negated)
    else:
        yield tree, negated
