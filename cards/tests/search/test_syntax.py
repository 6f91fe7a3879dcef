import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.search.syntax import parse, write_term
from cards.search.tree import All, Either, Not, QueryError, Term, Words

A, B, C = (Term(key, ":", "1") for key in "abc")


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("  ", All(())),
        ("blue-eyes  white", Words(("blue-eyes", "white"))),
        ("“pot of”", Words(("pot of",), quoted=True)),
        ("a:1 b:1 or c:1", Either((All((A, B)), C))),
        ("a:1 AND (b:1 OR c:1)", All((A, Either((B, C))))),
        ("-(a:1 or b:1) -c:1", All((Not(Either((A, B))), Not(C)))),
        ("ATK >= 5", Term("atk", ">=", "5")),
        ("atk:<5", Term("atk", "<", "5")),
        ("atk≤5", Term("atk", "<=", "5")),
        (r'text:"a \"b\" or (c"', Term("text", ":", 'a "b" or (c', quoted=True)),
        ("orcust - android", Words(("orcust", "-", "android"))),
    ],
)
def test_text_becomes_a_tree(text, tree):
    assert parse(text) == tree


@pytest.mark.parametrize(
    ("text", "problem", "start", "end"),
    [
        ("a (b (c)", "never closed", 2, 3),
        ("a b)", "closes nothing", 3, 4),
        ("a ()", "empty", 2, 4),
        ('text:"draw', "quote is never closed", 5, 10),
        ("a or", "needs a term after", 2, 4),
        ("(a or)", "needs a term after", 3, 5),
        ("a or or b", "needs a term before", 5, 7),
        ("(" * 21 + "a" + ")" * 21, "20 levels", 20, 21),
        ("a" * 1001, "1,000 characters", 1000, 1001),
    ],
)
def test_a_mistake_points_at_its_place(text, problem, start, end):
    with pytest.raises(QueryError, match=problem) as refusal:
        parse(text)
    assert refusal.value.span == (start, end)


def test_the_limits_themselves_are_allowed():
    assert parse("(" * 20 + "a" * 960 + ")" * 20) == Words(("a" * 960,))


@given(st.text('ab "\\(),:-', min_size=1))
def test_a_written_term_reads_back(value):
    assert parse(write_term("set", value)).value == value
