"""The comparison of schemas, on changes to the committed one."""

from copy import deepcopy

import pytest

from tests.api.compatibility import breaking_changes
from tests.api.contract import committed_schema

GONE = object()
VALIDATE = "paths|/api/v1/validate/|post"
SEARCH = "paths|/api/v1/cards/|get"
ASKED = "components|schemas|DeckRequest"
ANSWER = "components|schemas|Validation"
PAGE = {"in": "query", "name": "page", "schema": {"type": "integer"}}


@pytest.fixture(scope="module")
def changes_after():
    old = committed_schema()

    def compare(place, value):
        """`value` may be a function of what was there."""
        holder = new = deepcopy(old)
        *steps, last = place.split("|")
        for step in steps:
            holder = holder[step]
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value(holder[last]) if callable(value) else value
        return "\n".join(breaking_changes(old, new))

    return compare


@pytest.mark.parametrize(
    ("place", "value", "finding"),
    [
        ("paths|/api/v1/validate/", GONE, "POST /api/v1/validate/: the route is gone"),
        (f"{VALIDATE}|x-internal", True, "the route is gone"),
        (f"{VALIDATE}|operationId", "check", "operationId"),
        (f"{VALIDATE}|security", [{"personalToken": []}], "now needs a token"),
        (f"{VALIDATE}|responses|200", GONE, "the status 200 is gone"),
        (f"{VALIDATE}|requestBody|content|multipart/form-data", GONE, "form-data is gone"),
        (f"{SEARCH}|parameters", [PAGE], "parameters.query.q is gone"),
        (f"{SEARCH}|parameters", [PAGE | {"required": True}], "query.page is now required"),
        (f"{ASKED}|properties|date", GONE, "request.date is gone"),
        (f"{ASKED}|required", ["format", "date"], "request.date is now required"),
        (f"{ASKED}|properties|date|nullable", GONE, "date may no longer be null"),
        (f"{ASKED}|properties|point_cap|maximum", 100, "point_cap has a tighter maximum"),
        (f"{ASKED}|properties|format|enum", ["tcg"], "format has a tighter enum"),
        ("components|schemas|SimulationRequest|properties|turns|default", 1, "another default"),
        ("components|schemas|ConversionRequest|properties|to|enum", ["ydk"], "value 'ydke'"),
        ("components|schemas|DeckInput|oneOf", lambda forms: forms[:1], "one of its forms"),
        ("components|schemas|DeckObject|properties|side", GONE, "request.deck has lost"),
        ("components|schemas|CardRef|oneOf", lambda old: [*old, {"type": "array"}], "a new form"),
        (f"{ANSWER}|properties|verdict", GONE, "200.verdict is gone"),
        (f"{ANSWER}|properties|verdict|enum", ["legal", "illegal"], "value 'unknown'"),
        (f"{ANSWER}|properties|verdict|nullable", True, "verdict may now be null"),
        (f"{ANSWER}|properties|points|type", "string", "type from integer to string"),
        (f"{ANSWER}|required", [], "200.verdict may now be missing"),
        ("components|schemas|MendableViolation|properties|code", GONE, "violations[].code is gone"),
        ("components|schemas|Problem|properties|field", GONE, "4XX.error.field is gone"),
    ],
)
def test_a_breaking_change_is_named(changes_after, place, value, finding):
    assert finding in changes_after(place, value)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths|/api/v1/new/", {"get": {"responses": {}}}),
        ("paths|/api/v1/builder/review/", GONE),
        ("components|schemas|Face|properties|emblem", GONE),
        (f"{VALIDATE}|summary", "Other words"),
        (f"{VALIDATE}|responses|201", {"description": "Created."}),
        (f"{SEARCH}|parameters", lambda old: [*old, PAGE | {"name": "new"}]),
        (f"{ASKED}|properties|new", {"type": "string"}),
        (f"{ASKED}|required", []),
        (f"{ASKED}|properties|point_cap|maximum", GONE),
        ("components|schemas|ConversionRequest|properties|to|enum", lambda old: [*old, "new"]),
        ("components|schemas|DeckInput|oneOf", lambda forms: [*forms, {"type": "array"}]),
        (f"{ANSWER}|properties|new", {"type": "string"}),
    ],
)
def test_an_addition_or_an_internal_change_breaks_nothing(changes_after, place, value):
    assert changes_after(place, value) == ""
