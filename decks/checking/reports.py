"""A report as the API gives it, with the edit that would mend each violation."""

from typing import Any

from cards.decklist import Decklist
from rules.checks import check
from rules.mends import mend
from rules.regulation import Regulation

_MOST_MENDS = 100
"""Each holds the whole deck, so a thousand would make an answer of megabytes."""


def mendable_report(deck: Decklist, regulation: Regulation) -> dict[str, Any]:
    report = check(deck, regulation)
    answer = report.as_json()
    for place, violation in enumerate(report.violations):
        edit = mend(violation, deck, regulation) if place < _MOST_MENDS else None
        answer["violations"][place]["mend"] = edit and {"label": edit.label, "deck": edit.deck}
    return answer
