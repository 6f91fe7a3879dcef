"""Joins the simulators' rows to the cards that they stand for."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from rapidfuzz import fuzz

from cards.catalogue import STAND_IN_CODES, Region
from cards.names import fold, plain, without_simulator_suffix
from cards.records import CardRecord, CodeKind
from cards.sources.ignis import Row, Scope
from engine.facts import CardFacts, Category, Game, Kind

_TWIN_SUFFIXES = ("(Pre-Errata)", "(GOAT)")
_TEXT_KINDS = {Kind.NORMAL, Kind.EFFECT}
_MISSPELT = 95


class Joiner:
    """Collects the catalogue. A code stays with the first card to claim it."""

    def __init__(self, records: Iterable[CardRecord]) -> None:
        self.records = _merge_duplicates(list(records))
        self._by_code = {
            code: record
            for record in self.records
            for code in (record.facts.code, *record.codes)
            if code
        }
        self._by_name: dict[tuple[Game, bool, str], list[CardRecord]] = defaultdict(list)
        for record in self.records:
            self._by_name[_name_key(record.facts)].append(record)

    def join_cards(self, rows: list[Row]) -> None:
        """Other artworks and Tokens."""
        for row in rows:
            self._complete_kinds(row)
        names = {row.code: row.name for row in rows}
        for row in self._unclaimed(rows):
            # With another name, an alias is what the card is treated as and not what it is.
            artwork_of = self._by_code.get(row.alias) if names.get(row.alias) == row.name else None
            if row.name.endswith(_TWIN_SUFFIXES):
                self._join_twin(row)
            elif record := artwork_of or self._named(row):
                self._claim(row.code, record, CodeKind.ARTWORK)
            else:
                self._add(row, official=row.facts.is_token)

    def join_rush_cards(self, rows: list[Row]) -> None:
        """YAML Yugi has no Rush codes, so this goes by name, and then by place in a set."""
        names = {row.code: row.name for row in rows}
        # An alias outside this file is the OCG namesake, which is another card.
        artworks = [row for row in rows if names.get(row.alias) == row.name]
        originals = [row for row in rows if names.get(row.alias) != row.name]
        for row in self._unclaimed(originals):
            if record := self._named(row):
                self._claim(row.code, record, CodeKind.ARTWORK)
        self._join_by_set_number(self._unclaimed(originals))
        for row in self._unclaimed(originals):
            self._add(row, official=Scope.HIDDEN not in row.scope)
        for row in self._unclaimed(artworks):
            self._claim(row.code, self._by_code.get(row.alias), CodeKind.ARTWORK)
        for row in rows:
            if (record := self._by_code.get(row.code)) and record.official:
                record.unconfirmed.discard(Region.RUSH)
                record.regions.add(Region.RUSH)
                record.other_names.append(without_simulator_suffix(row.name))

    def join_skills(self, rows: list[Row]) -> None:
        skills = [record for record in self.records if _name_key(record.facts)[1]]
        for row in self._unclaimed(rows):
            if Scope.HIDDEN in row.scope:  # A character, not a card.
                continue
            misspelt = (
                skill for skill in skills if fuzz.ratio(skill.facts.name, row.name) >= _MISSPELT
            )
            record = self._named(row) or next(misspelt, None)
            if record or not row.facts.is_token:
                self._claim(row.code, record, CodeKind.ARTWORK)
            else:
                self._add(row, official=True)

    def join_unofficial(self, rows: list[Row]) -> None:
        """Twins stand for their card. Any other row is legal nowhere, even with an alias."""
        for row in self._unclaimed(rows):
            original = self._by_code.get(row.alias)
            # A card whose TCG text lags its OCG errata has a row here, marked as official.
            regional = row.scope & (Scope.OCG | Scope.TCG) and original is self._named(row)
            if row.name.endswith(_TWIN_SUFFIXES) or (original and regional):
                self._join_twin(row)
            else:
                self._add(row, official=False)

    def join_named_codes(self, names: dict[int, str], game: Game) -> None:
        """A whitelist can number a card before any database does."""
        waiting = {
            fold(record.facts.name): record
            for record in self.records
            if not record.facts.code and record.official and record.facts.game is game
        }
        for code, name in names.items():
            self._claim(code, waiting.get(fold(without_simulator_suffix(name))), CodeKind.ARTWORK)

    def join_prerelease_codes(self, replaced_by: dict[int, int]) -> None:
        for old, new in replaced_by.items():
            final = replaced_by.get(new, new)
            self._claim(old, self._by_code.get(final), CodeKind.PRERELEASE)

    def finish(self) -> list[CardRecord]:
        for record in self.records:
            if not record.facts.code and record.page_id:
                record.add_code(STAND_IN_CODES[record.page_id], CodeKind.ARTWORK)
        return self.records

    def _complete_kinds(self, row: Row) -> None:
        """Old printings leave "Normal" and "Effect" off the type line, and so does YAML Yugi."""
        record = self._by_code.get(row.code)
        if record and record.facts.kinds.isdisjoint(_TEXT_KINDS) and record.facts.is_monster:
            kinds = record.facts.kinds | (row.facts.kinds & _TEXT_KINDS)
            record.facts = replace(record.facts, kinds=kinds)

    def _join_by_set_number(self, rows: list[Row]) -> None:
        """A Rush code is a number for the set and then the card's number in it.

        The rows that joined by name tell which set each number means.
        """
        rush = [record for record in self.records if record.facts.game is Game.RUSH]
        sets: dict[int, Counter[str]] = defaultdict(Counter)
        for record in rush:
            series, number = divmod(record.facts.code, 1000)
            sets[series].update(name for name, place in _places(record) if place == number)
        waiting = [record for record in rush if not record.facts.code]
        for row in rows:
            series, number = divmod(row.code, 1000)
            alike = [record for record in waiting if _stats(record.facts) == _stats(row.facts)]
            placed = [
                record
                for record in alike
                if any(place == number and name in sets[series] for name, place in _places(record))
            ]
            # A monster's stats say enough alone; a Spell's or a Trap's do not.
            found = placed or (alike if row.facts.is_monster else [])
            if len(found) == 1:
                self._claim(row.code, found[0], CodeKind.ARTWORK)
                waiting.remove(found[0])

    def _join_twin(self, row: Row) -> None:
        self._claim(row.code, self._named(row) or self._by_code.get(row.alias), CodeKind.TWIN)

    def _named(self, row: Row) -> CardRecord | None:
        if row.facts.is_token:
            return None
        name = plain(without_simulator_suffix(row.name))
        return min(
            self._by_name.get(_name_key(row.facts), ()),
            key=lambda record: (
                plain(record.facts.name) != name,
                not record.official,
                _stats(record.facts) != _stats(row.facts),
            ),
            default=None,
        )

    def _unclaimed(self, rows: list[Row]) -> list[Row]:
        """Originals first, so that an artwork finds the card that it is an alias of."""
        unclaimed = [row for row in rows if row.code not in self._by_code]
        return sorted(unclaimed, key=lambda row: bool(row.alias))

    def _claim(self, code: int, record: CardRecord | None, kind: CodeKind) -> None:
        if record and code not in self._by_code:
            self._by_code[code] = record
            record.add_code(code, kind)

    def _add(self, row: Row, *, official: bool) -> None:
        name = without_simulator_suffix(row.name) if official else row.name
        record = CardRecord(facts=replace(row.facts, name=name), official=official)
        self._by_code[row.code] = record
        self.records.append(record)


def _merge_duplicates(records: list[CardRecord]) -> list[CardRecord]:
    """One card can have two records: with two passcodes, or as a preview left behind."""
    numbered = {_name_key(record.facts) for record in records if record.konami_id}
    by_id: dict[int, CardRecord] = {}
    merged = []
    for record in sorted(records, key=lambda record: -len(record.printings)):
        if record.konami_id is None:
            if record.facts.code or not record.official or _name_key(record.facts) not in numbered:
                merged.append(record)
        elif (first := by_id.setdefault(record.konami_id, record)) is record:
            merged.append(record)
        else:
            if record.facts.code:
                first.add_code(record.facts.code, CodeKind.ARTWORK)
            first.printings += record.printings
            first.regions |= record.regions
    return merged


def _name_key(facts: CardFacts) -> tuple[Game, bool, str]:
    return facts.game, facts.category is Category.SKILL, fold(without_simulator_suffix(facts.name))


def _stats(facts: CardFacts) -> tuple[object, ...]:
    if facts.is_monster:
        return facts.attribute, facts.race, facts.level, facts.atk, facts.defense
    return facts.category, facts.kinds


def _places(record: CardRecord) -> set[tuple[str, int]]:
    """Each set that holds the card, such as "RD/KP17", and its number there."""
    numbers = (printing.set_number for printing in record.printings)
    return {
        (number.partition("-")[0], int(number[-3:]))
        for number in numbers
        if number[-3:].isdecimal()
    }
