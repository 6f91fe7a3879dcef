"""CSV and TSV: a column of names or codes, one of quantities, and perhaps one of sections."""

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from cards.decklist import CardRef, Section
from cards.names import fold
from decks.files.card_lines import header_on
from decks.files.finder import CardFinder
from decks.files.headers import read_header
from decks.files.limits import MAX_NAME
from decks.files.lines import is_comment, read_code, read_ref
from decks.files.listing import Listing, one_line, quoted
from engine.errors import InputError

_Row = tuple[int, list[str]]

# Within a role, the earlier title wins: a table may have both "Section" and "Type".
_TITLES = {
    "name": """cardname name englishname card cards cardtitle title productname kartenname karte
        nom carte nombre nome carta カード名 名前 名称 卡名 卡片名称 카드명 이름""",
    "code": "passcode password code cardcode cardid id konamiid パスワード 卡密 密码",
    "quantity": """quantity qty count copies amount cardquantity cardq q x anzahl menge quantité
        qté cantidad quantità quantidade 枚数 数量 數量 张数 매수 수량 numberofcopies number num""",
    "section": """section decksection zone board location part deckpart decktype deck pile bereich
        sección 区分 category type cardtype""",
}
_ROLES = {role: [fold(title) for title in titles.split()] for role, titles in _TITLES.items()}
_CHOICES = {role: "|".join(titles) for role, titles in _ROLES.items()}
_TITLE_ROW = re.compile("(?:{quantity})?(?:{name}|{code})(?:{quantity})?".format_map(_CHOICES))
_DELIMITERS = "\t,;|"
_ROWS_TO_SEARCH = 30


@dataclass(frozen=True, slots=True)
class _Columns:
    delimiter: str
    width: int
    name: int | None = None
    code: int | None = None
    quantity: int | None = None
    section: int | None = None
    quantities: dict[Section, int] = field(default_factory=dict)
    """For a table with a column of quantities for each section."""


def read(lines: list[str], finder: CardFinder) -> Listing | None:
    """None if the text is not a table."""
    opening = [line for line in lines if line.strip()][:_ROWS_TO_SEARCH]
    # A list has a comma in a name here and there, where a table has one in most rows.
    least = max(1, len(opening) // 3)
    marks = [mark for mark in _DELIMITERS if sum(mark in line for line in opening) >= least]
    tables = {mark: _rows(lines, mark) for mark in marks}
    for delimiter, rows in tables.items():
        for index, (_, cells) in enumerate(rows[:_ROWS_TO_SEARCH]):
            if columns := _titled_columns(cells, delimiter):
                return _read_rows(rows[:index], rows[index + 1 :], columns, finder)
    for delimiter, rows in tables.items():
        if columns := _untitled_columns(rows, delimiter, finder):
            start = next(i for i, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1)
            return _read_rows(rows[:start], rows[start:], columns, finder)
    return None


def is_title_row(line: str) -> bool:
    """For a table whose columns are parted by spaces, or that has only one."""
    return line[:1].isalpha() and bool(_TITLE_ROW.fullmatch(fold(line)))


def _rows(lines: list[str], delimiter: str) -> list[_Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [_cell(cell) for cell in cells]) for cells in reader]
    except csv.Error:
        return []
    # A quote that is never closed swallows the rows below it.
    if any(cell.count("\n") > 5 for _, cells in rows for cell in cells):
        return [(n, list(map(_cell, line.split(delimiter)))) for n, line in enumerate(lines, 1)]
    return [(line, cells) for line, cells in rows if any(map(fold, cells))]


def _cell(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip()[: 2 * MAX_NAME]


def _titled_columns(cells: list[str], delimiter: str) -> _Columns | None:
    titles = ["qty" if cell == "#" else fold(cell) for cell in cells]
    found = {
        role: next((titles.index(title) for title in known if title in titles), None)
        for role, known in _ROLES.items()
    }
    quantities = {section: titles.index(section) for section in Section if section in titles}
    has_card = found["name"] is not None or found["code"] is not None
    if not has_card or sum(index is not None for index in found.values()) + len(quantities) < 2:
        return None
    return _Columns(delimiter, len(cells), quantities=quantities, **found)


def _untitled_columns(rows: list[_Row], delimiter: str, finder: CardFinder) -> _Columns | None:
    """Goes by what the cells hold. Two bare columns need no table: the text reader has those."""
    sample = [cells for _, cells in rows[:_ROWS_TO_SEARCH]]
    widths = Counter(map(len, sample))
    width = max(widths, key=widths.__getitem__, default=0)
    if not 3 <= width <= 50:
        return None
    sample = [cells for cells in sample if len(cells) == width and sum(map(bool, cells)) > 1]
    votes: dict[str, Counter[int]] = {role: Counter() for role in _ROLES}
    for cells in sample:
        for index, cell in enumerate(cells):
            if role := _role_of(cell, finder):
                votes[role][index] += 1
    found = {
        role: next((index for index, n in count.most_common(1) if n * 2 > len(sample)), None)
        for role, count in votes.items()
    }
    if len(sample) * 2 <= sum(widths.values()) or found["quantity"] is None:
        return None
    if found["name"] is None and found["code"] is None:
        return None
    return _Columns(delimiter, width, quantities={}, **found)


def _role_of(cell: str, finder: CardFinder) -> str | None:
    if _quantity(cell) in (1, 2, 3):
        return "quantity"
    if read_header(cell):
        return "section"
    if len(cell) > 2 and finder.card(ref := read_ref(cell)):
        return "code" if isinstance(ref, int) else "name"
    return None


def _read_rows(
    above: list[_Row], rows: list[_Row], columns: _Columns, finder: CardFinder
) -> Listing:
    listing = Listing("table")
    section = Section.MAIN
    for line, cells in above:
        if header := read_header(text := _text(cells)):
            section = header.section or section
        elif text and not text.lower().startswith("sep="):
            listing.name = listing.name or one_line(text)
            listing.skip(line, text, "stands above the table")
    rows = [(line, _rejoined(cells, columns)) for line, cells in rows if _is_data(cells, columns)]
    has_sections = _has_sections(rows, columns)
    for line, cells in rows:
        ref, place = (
            _ref(cells, columns, finder),
            _at(cells, columns.section) if has_sections else "",
        )
        placed = read_header(place)
        if header := header_on(_text(cells), finder) or header_on(str(ref), finder):
            section = header.section_after(section, {entry.section for entry in listing.entries})
        elif place and not placed:
            listing.skip(
                line, _text(cells), f"is under {quoted(place)}, which is no part of a deck"
            )
        elif ref == "":
            listing.skip(line, _text(cells), "names no card")
        else:
            # An empty cell takes the section above it, as merged cells are saved that way.
            section = (placed and placed.section) or section
            _add_row(listing, ref, section, line, cells, columns)
    if not listing.entries:
        raise InputError("This table has no cards under its header row.", code="no_cards")
    if columns.quantity is None and not columns.quantities:
        listing.notices.append("The table has no quantity column, so each row is one copy.")
    return listing


def _is_data(cells: list[str], columns: _Columns) -> bool:
    text = _text(cells)
    return bool(text) and not is_comment(text) and not _titled_columns(cells, columns.delimiter)


def _has_sections(rows: list[_Row], columns: _Columns) -> bool:
    """A column of nothing but "Spell" and the like does not say where its cards go."""
    headers = map(read_header, {_at(cells, columns.section) for _, cells in rows})
    return any(header and header.section and not header.is_card_kind for header in headers)


def _add_row(
    listing: Listing, ref: CardRef, section: Section, line: int, cells: list[str], columns: _Columns
) -> None:
    amounts = {place: _at(cells, index) for place, index in columns.quantities.items()}
    amounts = {place: amount for place, amount in amounts.items() if amount not in ("", "0")}
    for place, amount in (amounts or {section: _at(cells, columns.quantity)}).items():
        if (copies := _quantity(amount)) is not None:
            listing.add(ref, place, copies, line)
        elif amount:
            # Guessing would risk a wrong verdict. As an unknown card, the row is reported.
            listing.add(one_line(f"{ref} (quantity “{amount}” is not a number)"), place, 1, line)
        elif columns.quantities:
            listing.add(ref, place, 0, line)
        else:
            listing.add(ref, place, 1, line)
            if columns.quantity is not None:
                listing.notices.append(f"Line {line} has no quantity, and was read as one copy.")


def _quantity(cell: str) -> int | None:
    return read_code(cell.strip("xX×枚 "))


def _text(cells: list[str]) -> str:
    return " ".join(filter(None, cells))


def _rejoined(cells: list[str], columns: _Columns) -> list[str]:
    """Typed by hand, a name with a comma has no quotes, and spills into further cells."""
    while len(cells) > columns.width and not cells[-1]:
        cells = cells[:-1]
    if columns.name is None or len(cells) <= columns.width:
        return cells
    start, end = columns.name, columns.name + len(cells) - columns.width + 1
    if any(map(_quantity, cells[start + 1 : end])):
        return cells
    return [*cells[:start], f"{columns.delimiter} ".join(cells[start:end]), *cells[end:]]


def _ref(cells: list[str], columns: _Columns, finder: CardFinder) -> CardRef:
    name, code = _at(cells, columns.name), read_code(_at(cells, columns.code))
    if code is None:
        return read_ref(name or _at(cells, columns.code))
    # An "id" column may number the rows, so a name that disagrees with it is believed.
    named = finder.card(name)
    if name and (finder.card(code) is not named if named else code < 10_000):
        return one_line(name)
    return code


def _at(cells: list[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""
