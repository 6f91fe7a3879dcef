"""Finds the series that a title or a file's name speaks of."""

import re

from cards.names import plain

# The more particular names come first: "OCG Genesys" is neither the OCG nor TCG Genesys.
_SERIES_NAMES = {
    "ocg-genesys": r"ocg.{0,20}genesys|genesys.{0,20}ocg|ジェネシス",
    "genesys": r"genesys",
    "rush": r"\brush\b|ラッシュデュエル|러시 ?듀얼",
    "speed": r"\bspeed\b",
    "master-duel": r"master.?duel|\bmd\b|マスターデュエル|마스터 ?듀얼",
    "goat": r"\bgoat\b",
    "world": r"\bworlds?\b|\bwcs\b",
    "ocg-ae": r"asian?.english|\bocg.ae\b",
    "ocg-cn": r"simplified chinese|\bocg.(?:cn|sc)\b|简体|简中",
    # Traditional is made from the TCG's list, and must not be taken for it.
    "": r"traditional",
    "tcg": r"(?<![a-z])tcg(?![a-z])|advanced format|trading card game",
    "ocg": r"(?<![a-z])ocg(?![a-z])",
}


def series_named_in(title: str) -> str:
    """Its slug, or nothing."""
    words = plain(title[:200]).replace("_", " ")
    return next((slug for slug, names in _SERIES_NAMES.items() if re.search(names, words)), "")
