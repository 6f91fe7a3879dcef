"""CSV for spreadsheets, in which no cell can run as a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterable

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@")
# Where the list separator is not a comma, a spreadsheet starts a new cell after these.
_CELL_BREAKS = ";\t\r\n"


def inert(cell: Cell) -> Cell:
    """The cell, with an apostrophe before whatever could open a formula. Numbers stay numbers."""
    if not isinstance(cell, str):
        return cell
    written = []
    at_start = True
    for character in cell:
        if at_start and unicodedata.normalize("NFKC", character).startswith(_FORMULA_STARTS):
            written.append("'")
        written.append(character)
        is_padding = character.isspace() or character == '"' or not character.isprintable()
        at_start = character in _CELL_BREAKS or (at_start and is_padding)
    text = "".join(written)
    return f"'{text}" if text.startswith(("\t", "\r", "\n")) else text


def write_csv(rows: Iterable[Iterable[Cell]]) -> str:
    """Encode the result as "utf-8-sig": without the mark, Excel misreads accents and Japanese."""
    output = io.StringIO()
    csv.writer(output).writerows(map(inert, row) for row in rows)
    return output.getvalue()
