import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.spreadsheets import inert, write_csv


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(1)", "＝1"])
def test_a_formula_is_quoted(cell):
    assert inert(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["Blue-Eyes White Dragon", 'Maxx "C"', "A + B", "", -3, None])
def test_other_cells_are_left_alone(cell):
    assert inert(cell) == cell


@given(st.lists(st.text('=+-@a ,;"\t\r\n', max_size=8), min_size=1, max_size=3))
def test_no_cell_opens_a_formula_whatever_the_list_separator(cells):
    for delimiter in ",;\t":
        for row in csv.reader(io.StringIO(write_csv([cells]), newline=""), delimiter=delimiter):
            assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in row)
