"""Reads CSV, TSV and the tables that web pages copy as, by their header row."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from banlists.entries import By, Entry
from banlists.lists import UNLIMITED, Status
from banlists.reading.announcements import AnnouncementReader, Cards
from banlists.reading.drafts import Draft, Line
from banlists.reading.statuses import read_phrase
from cards.names import fold

_DELIMITERS = "\t;,|"
_LINES_TO_HEADER = 40
_TITLES = {
    "name": "name cardname card cards englishname nameen karte kartenname nom carte nomdelacarte "
    "nombre nombredelacarta nome carta カード名 카드명 卡名 卡片名称 卡片名稱",
    "code": "code passcode password cardcode id cardid",
    "konami_id": "konamiid cid databaseid",
    "status": "newstatus newlimit currentstatus advancedformat advanced status banstatus "
    "banliststatus limit limitation restriction copies maxcopies copiesallowed allowed max "
    "quantity qty count statut estado stato 規制 区分 current now after to new",
    "points": "newpoints points point pointcost cost punkte puntos punti pontos ポイント",
    "date": "effective effectivedate effectivefrom date",
    "series": "series",
}


@dataclass(frozen=True, slots=True)
class Table:
    delimiter: str
    header_index: int
    header: list[str]
    columns: dict[str, int]
    lists: dict[int, Status]
    """Columns headed by a status, each of which is a list of names."""

    def cell(self, row: Sequence[str], role: str) -> str:
        index = self.columns.get(role, len(row))
        return row[index] if index < len(row) else ""


def find_table(lines: Sequence[str], cards: Cards) -> Table | None:
    for index, line in enumerate(lines[:_LINES_TO_HEADER]):
        for delimiter in filter(line.__contains__, _DELIMITERS):
            header = _cells(line, delimiter)
            titles = [fold(re.sub(r"\(.*?\)", "", cell)) for cell in header]
            columns = {
                role: titles.index(known[0])
                for role, names in _TITLES.items()
                if (known := [name for name in map(fold, names.split()) if name in titles])
            }
            if {"name", "code", "konami_id"} & set(columns) and {"status", "points"} & set(columns):
                return Table(delimiter, index, header, columns, {})
            phrases = {i: read_phrase(cell, cards.series) for i, cell in enumerate(header) if cell}
            lists = {i: p.status for i, p in phrases.items() if p and p.status and p.in_words}
            if len(lists) == len(phrases) == len(set(lists.values())) > 1:
                return Table(delimiter, index, header, {}, lists)
    return None


def read_table(
    lines: Sequence[str], table: Table, draft: Draft, cards: Cards, reader: AnnouncementReader
) -> set[str]:
    """Returns what its date and series columns say. Other lines go to `reader`."""
    about = set()
    for number, line in enumerate(lines[: table.header_index], 1):
        if not line.lower().startswith("sep="):
            reader.read(number, " ".join(_cells(line, table.delimiter)))
    for number, row in _rows(lines, table):
        if row == table.header or not fold("".join(row)):
            continue
        if table.lists:
            for index, status in table.lists.items():
                if name := "".join(row[index : index + 1]):
                    reader.add(number, name, status)
        elif sum(map(bool, row)) == 1 and not cards.knows(" ".join(row)):
            reader.prose.append((number, " ".join(row).strip()))
        else:
            _read_row(number, _rejoined(row, table, cards), table, draft, cards)
            about |= {table.cell(row, "date"), table.cell(row, "series")}
    return about


def _read_row(number: int, row: list[str], table: Table, draft: Draft, cards: Cards) -> None:
    try:
        entry = _card(row, table, cards)._replace(status=_status(row, table, cards))
        draft.lines.append(Line(number, entry))
    except ValueError as error:
        draft.skip(number, f"{table.delimiter.strip()} ".join(filter(None, row)), str(error))


def _status(row: list[str], table: Table, cards: Cards) -> Status:
    words, points = table.cell(row, "status"), table.cell(row, "points")
    if not words and not points:
        raise ValueError("Its status is empty.")
    status = UNLIMITED
    if words:
        # Beside a column of points, a number is a count of copies.
        series = replace(cards.series, point_cap=None) if points else cards.series
        phrase = read_phrase(words, series)
        if not (phrase and phrase.status):
            raise ValueError(f"“{words[:40]}” is not a status.")
        status = phrase.status
    if points:
        whole = re.sub(r"[.,]0{1,2}$", "", points)
        phrase = read_phrase(f"{whole} points" if whole.isdecimal() else whole, cards.series)
        if not (phrase and phrase.status and re.fullmatch(r"[^.,]+", whole)):
            raise ValueError(f"“{points[:40]}” is not a number of points.")
        status = status._replace(points=phrase.status.points)
    return status


def _card(row: list[str], table: Table, cards: Cards) -> Entry:
    # A leading apostrophe keeps a spreadsheet from running the cell.
    name = re.sub(r"^'(?=[=+\-@])", "", table.cell(row, "name"))
    by_name = cards.entry(name)
    for role, by in (("code", By.CODE), ("konami_id", By.KONAMI_ID)):
        digits = re.sub(r"[.,]0{1,2}$|[\s,.'’=\"]", "", table.cell(row, role))
        if not (digits.isdecimal() and len(digits) <= 10):
            continue
        entry = Entry(by, int(digits), UNLIMITED, name)
        card, named = cards.find(entry), cards.find(by_name)
        if card and named and card not in cards.catalogue.namesakes(str(by_name.ref)):
            raise ValueError(f"{digits} is {card.name}, which is not the card that it names.")
        if card or not named:
            return entry
    if not name:
        raise ValueError("It names no card.")
    return by_name


def _rejoined(row: list[str], table: Table, cards: Cards) -> list[str]:
    """Someone who types CSV leaves a name with a comma unquoted."""
    start, extra = table.columns.get("name", len(row)), len(row) - len(table.header)
    end = start + extra + 1
    name = f"{table.delimiter} ".join(row[start:end])
    is_split = extra > 0 and all(row[start:end]) and cards.knows(name)
    return [*row[:start], name, *row[end:]] if is_split else row


def _rows(lines: Sequence[str], table: Table) -> Iterator[tuple[int, list[str]]]:
    index = table.header_index + 1
    while index < len(lines):
        end = _end_of_row(lines, index, table.delimiter)
        yield index + 1, _cells(" ".join(lines[index:end]), table.delimiter)
        index = end


def _end_of_row(lines: Sequence[str], start: int, delimiter: str) -> int:
    """A quoted cell may hold line breaks. A stray quote must not swallow the rows below it."""
    if lines[start].count('"') % 2:
        for end in range(start + 2, min(start + 8, len(lines)) + 1):
            if _quoted_cells(" ".join(lines[start:end]), delimiter):
                return end
    return start + 1


def _cells(line: str, delimiter: str) -> list[str]:
    # Outside CSV's rules, quotes are part of a name, as in "A Case for K9".
    return [cell.strip() for cell in _quoted_cells(line, delimiter) or line.split(delimiter)]


def _quoted_cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return []
