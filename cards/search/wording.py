"""Tree to plain words."""

from collections.abc import Iterable, Sequence

from cards.search.tree import All, Either, Not, Tree
from cards.search.vocabulary import Condition

_MOST_LISTED = 5


def describe(tree: Tree[Condition], pool: str = "", orders: Sequence[str] = ()) -> str:
    """What follows "12 cards", such as "in the TCG pool where ATK is above 2000"."""
    clause = _clause(tree, negated=False, nested=False)
    parts = [
        pool and f"in {pool}",
        clause and f"where {clause}",
        f"(by {'; then by '.join(orders)})" if orders else "",
    ]
    return " ".join(filter(None, parts))


def one_of(labels: Iterable[str]) -> str:
    *first, last = labels
    if len(first) > _MOST_LISTED:
        first, last = first[:_MOST_LISTED], f"{len(first) + 1 - _MOST_LISTED} others"
    return f"{', '.join(first)} or {last}" if first else last


def _clause(tree: Tree[Condition], *, negated: bool, nested: bool) -> str:
    if isinstance(tree, Not):
        return _clause(tree.inner, negated=not negated, nested=nested)
    if isinstance(tree, All | Either):
        # A negation is carried down to the verbs, where it reads best.
        joint = " and " if isinstance(tree, All) != negated else " or "
        clauses = joint.join(
            _clause(branch, negated=negated, nested=True) for branch in tree.branches
        )
        return f"({clauses})" if nested else clauses
    return f"{tree.subject} {tree.verb.value[negated]} {tree.complement}"
