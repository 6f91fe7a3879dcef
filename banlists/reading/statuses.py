"""The words for a card's status, in each language of the catalogue."""

import re
from functools import reduce
from typing import NamedTuple

from rapidfuzz import fuzz, process

from banlists.lists import UNLIMITED, Status
from banlists.reading.drafts import MOST_POINTS
from banlists.series import Series
from cards.names import plain

# Longer words come first, since "Semi-Limited" and 制限解除 contain the words for Limited.
_COPIES = {
    3: r"no longer (?:on (?:the )?(?:ban ?)?list|listed|(?:semi.?)?limited|restricted)|unlimited"
    r"|unrestricted|unbanned|off (?:the )?list|removed(?: from (?:the )?list)?|not limited"
    r"|nicht mehr (?:auf der liste|limitiert)|unlimitiert|unbeschränkt|illimit(?:ée?s?|at[aeio])"
    r"|non limitée?s?|plus sur la liste|ilimitad[ao]s?|ya no est[áa]n? en la lista|sin límite"
    r"|non più (?:in|nella) lista|fora da lista"
    r"|制限解除|無制限|解除|제한 ?해제|무제한|해제|解除限制|无限制|無限制",
    2: r"semi.?(?:limited|restricted|limitiert|limitée?s?|limitad[ao]s?|limitat[aeio])|semi"
    r"|準制限|준제한|准限制|準限制",
    1: r"limited|restricted|limitierte?|limitée?s?|limitad[ao]s?|limitat[aeio]|制限|제한|限制",
    0: r"forbidden|banned|prohibited|verbotene?|interdite?s?|prohibid[ao]s?|proibit[aeio]"
    r"|proibid[ao]s?|vietat[aeio]|禁止|금지",
}
_TOKENS = {
    "of_n": r"limit(?:ed)?(?: to| at)? ?(?P<n>[123])(?! ?(?:points?|pts?))",
    **{f"copies_{copies}": words for copies, words in _COPIES.items()},
    "points": r"(?P<cost>\d{1,9}) ?(?:points?|pts?|punkte|puntos|punti|pontos|ポイント|포인트)",
    "number": r"[x×]?(?P<count>\d{1,9})(?:[.,]0+)?x?",
    "before": r"was|were|from|previously|formerly|war|vorher|était|antes|era",
    "doubt": r"no longer|not|never|nicht|and|or",
    "after": r"to|now|jetzt|ahora|ora|agora",
    "change": r"new|newly|updated?|changed?s?|neu|nouveau|nouvelles?|nuev[ao]s?|nuov[aeio]"
    r"|nov[ao]s?|新規|新たに|変更|追加|신규",
    "filler": r"the|following|these|cards?|is|are|will|be|becomes?|ha(?:s|ve)|been|moved|added"
    r"|goes|list|cop(?:y|ies)|max|per|deck|at|karten?|cartes?|cartas?|カード|枚|카드|卡片|卡",
}
# Only Latin words need an edge: Japanese and Chinese run theirs together.
_LATIN = "a-zà-ÿ0-9"
_TOKEN = re.compile(
    r"(?P<arrow>-+>|=+>|[→⇒➡➔>])|"
    + "|".join(
        rf"(?P<{name}>(?:(?<![{_LATIN}])|(?![{_LATIN}]))(?:{words})(?:(?![{_LATIN}])|(?<![{_LATIN}])))"
        for name, words in _TOKENS.items()
    )
    + r"|(?P<other>(?<![\w-])-\d+|\w)"
)
_COMMON_WORDS = ("forbidden", "limited", "semi-limited", "unlimited")


class Phrase(NamedTuple):
    status: Status | None
    """None for a remark, such as "New" or "Was Limited"."""
    in_words: bool
    """A bare number is too weak a sign of a heading."""


def read_phrase(
    text: str, series: Series, *, loosely: bool = False, with_traditional: bool = False
) -> Phrase | None:
    """What a few words say a card's status now is. None if they say anything else.

    `loosely` passes over unknown words, for a text that is known to be a heading.
    `with_traditional` is for Konami's table, which gives the Advanced status and then that one.
    """
    found: list[Status] = []
    in_words = is_past = is_remark = False
    for token in _TOKEN.finditer(plain(text)):
        kind = token.lastgroup or "other"
        if kind == "doubt" or (kind == "other" and not loosely):
            return None
        if kind in ("arrow", "after"):
            found, is_past = [], False
        elif kind in ("before", "change"):
            is_past, is_remark = is_past or kind == "before", True
        elif kind not in ("other", "filler") and not (loosely and kind == "number"):
            if (status := _status(kind, token, series, after_words=in_words)) is None:
                return None
            in_words = in_words or kind != "number"
            if not is_past and not (kind == "number" and found and in_words):
                found.append(status)
            is_past = False
    if with_traditional and found == [Status(0), Status(1)]:
        found.pop()
    if not found:
        return Phrase(None, in_words) if is_remark and not loosely else None
    status = reduce(Status.stricter, found)
    # "Limited, 20 points" is one status. Of "Limited Forbidden", either could be the old one.
    in_doubt = any(
        len({getattr(each, part) for each in found} - {unsaid}) > 1
        for part, unsaid in Status._field_defaults.items()
    )
    return (
        None
        if in_doubt or (UNLIMITED in found and status != UNLIMITED)
        else Phrase(status, in_words)
    )


def speaks_of_status(text: str) -> bool:
    """Whether it has a status and only the words that go with one, be its meaning clear or not."""
    has_status = False
    for token in _TOKEN.finditer(plain(text)):
        if token.lastgroup == "other":
            return False
        has_status |= str(token.lastgroup).startswith(("copies", "of_n"))
    return has_status


def resembles_heading(text: str) -> bool:
    return speaks_of_status(text) or bool(
        process.extractOne(plain(text), _COMMON_WORDS, scorer=fuzz.ratio, score_cutoff=82)
    )


def _status(kind: str, token: re.Match[str], series: Series, *, after_words: bool) -> Status | None:
    if kind == "of_n":
        # Master Duel says "Limited 2" for Semi-Limited. In Speed Duel it is a shared tier.
        return Status(tier=int(token["n"])) if series.tiered else Status(int(token["n"]))
    if kind.startswith("copies"):
        return Status(int(kind[-1]))
    number = int(token["cost"] or token["count"])
    if kind == "points" or series.point_cap is not None:
        return Status(points=number) if number <= MOST_POINTS else None
    # After a word it is a gloss, as in "Forbidden (12 cards)".
    return Status(min(number, 3)) if number <= 3 or after_words else None
