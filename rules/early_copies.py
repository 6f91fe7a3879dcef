"""Formats copied from Duelist Kingdom when it had deck rules alone, and Master Rules for play."""

from dataclasses import replace

from rules.fan_cards import has_fan_cards
from rules.formats.terms import Terms

_MARK = "The Unique Terrain and the Symbol are fan-made cards, and were not checked."
"""Duelist Kingdom had this among its unchecked rules then, so its copies still do."""


def early_copy_notice(terms: Terms) -> str:
    """Empty for any other format."""
    if _MARK not in terms.unchecked or has_fan_cards(terms.rules):
        return ""
    return (
        "This format was copied from Duelist Kingdom before its rules of play could be followed, "
        f"so duels in it follow another rule set: {terms.rules.title}. To switch, its owner can "
        "edit the format and choose one of Duelist Kingdom's rule sets."
    )


def without_stale_line(terms: Terms) -> Terms:
    """Under Duelist Kingdom's rules, the Unique Terrain and the Symbol are checked."""
    if not has_fan_cards(terms.rules):
        return terms
    return replace(terms, unchecked=tuple(line for line in terms.unchecked if line != _MARK))
