"""What changed from one document to another."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from cards.catalogue import Catalogue, KnownCard
from cards.decklist import CardRef, Decklist
from decks.library.documents import PILES, UNTITLED, Document, Pile
from rules.formats.built_in import built_in_formats

_Detail = Literal["name", "format", "date", "point_cap", "notes"]
DETAILS: dict[_Detail, str] = {
    "name": "Name",
    "format": "Format",
    "date": "Date",
    "point_cap": "Point cap",
    "notes": "Notes",
}
_WHEN_UNSET = {"name": UNTITLED, "date": "Today", "point_cap": "The format’s own"}


@dataclass(frozen=True, slots=True)
class CardChange:
    """Copies before and after. Equal counts mean that only the artwork changed."""

    card: KnownCard | None
    ref: CardRef
    before: int
    after: int

    @property
    def name(self) -> str:
        return self.card.name if self.card else str(self.ref)

    @property
    def change(self) -> int:
        return self.after - self.before


@dataclass(frozen=True, slots=True)
class DetailChange:
    field: _Detail
    before: Any
    after: Any

    @property
    def label(self) -> str:
        return DETAILS[self.field]

    @property
    def shown(self) -> list[str]:
        """Before and after, in a player's words."""
        return [self._in_words(value) for value in (self.before, self.after)]

    def _in_words(self, value: Any) -> str:
        if value in (None, ""):
            return _WHEN_UNSET.get(self.field, "")
        format_ = built_in_formats().get(value) if self.field == "format" else None
        return format_.name if format_ else str(value)


@dataclass(frozen=True, slots=True)
class Difference:
    """Piles and tags that did not change are left out."""

    piles: Mapping[Pile, list[CardChange]]
    tags: Mapping[str, list[CardChange]]
    details: list[DetailChange]
    extras: list[str]
    """The keys under which a panel's data changed."""
    reordered: bool

    def __bool__(self) -> bool:
        return any([self.piles, self.tags, self.details, self.extras, self.reordered])

    @property
    def labelled_piles(self) -> list[tuple[str, list[CardChange]]]:
        return [(PILES[pile], changes) for pile, changes in self.piles.items()]

    @property
    def labelled_tags(self) -> list[tuple[str, list[CardChange]]]:
        # A template that asked for `tags.items` would get a player's tag of that name.
        return list(self.tags.items())

    @property
    def labelled_extras(self) -> list[str]:
        return [key.replace("_", " ") for key in self.extras]


def difference(before: Document, after: Document, catalogue: Catalogue) -> Difference:
    piles = {pile: _changes(before[pile], after[pile], catalogue) for pile in PILES}
    tags = {
        tag: _changes(before["tags"].get(tag, ()), after["tags"].get(tag, ()), catalogue)
        for tag in sorted({*before["tags"], *after["tags"]})
    }
    return Difference(
        piles={pile: changes for pile, changes in piles.items() if changes},
        tags={
            tag: changes
            for tag, changes in tags.items()
            if changes or (tag in before["tags"]) != (tag in after["tags"])
        },
        details=[
            DetailChange(field, before[field], after[field])
            for field in DETAILS
            if before[field] != after[field]
        ],
        extras=sorted(
            key
            for key in {*before["extras"], *after["extras"]}
            if before["extras"].get(key) != after["extras"].get(key)
        ),
        reordered=any(before[pile] != after[pile] and not piles[pile] for pile in PILES),
    )


def _changes(
    before: Iterable[CardRef], after: Iterable[CardRef], catalogue: Catalogue
) -> list[CardChange]:
    old, new = _by_card(before, catalogue), _by_card(after, catalogue)
    changes = []
    for key in old | new:
        was, now = old.get(key, Counter()), new.get(key, Counter())
        if was != now:
            card = key if isinstance(key, KnownCard) else None
            changes.append(CardChange(card, next(iter(now or was)), was.total(), now.total()))
    return sorted(changes, key=lambda change: (-change.change, change.name))


def _by_card(
    refs: Iterable[CardRef], catalogue: Catalogue
) -> dict[KnownCard | CardRef, Counter[CardRef]]:
    copies: dict[KnownCard | CardRef, Counter[CardRef]] = {}
    for slot in Decklist.resolve({"main": list(refs)}, catalogue):
        copies.setdefault(slot.card or slot.ref, Counter())[slot.stored] += 1
    return copies
