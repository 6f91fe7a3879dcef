"""Whether an unread passage can matter against a passive opponent who has no cards.

The tests go by wording. Whatever they do not recognise is taken to matter.
"""

import re
from collections.abc import Callable

from engine.facts import ATTRIBUTES, RACES
from engine.text.tokens import BULLET, sentences, without_names


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{each})" for each in patterns))


_METHOD = r"(?:normal|special|flip|tribute|fusion|synchro|xyz|link|ritual|pendulum)"
_SORT = (
    "(?:"
    + "|".join(('"_"', *RACES, *ATTRIBUTES, "fusion|synchro|xyz|link|ritual")).lower()
    + ")(?:-type| type| attribute)?"
)
_ASIDE = re.compile(
    r" ?\((?:s|except[^)]*|quick effect|either[^)]*|by battle[^)]*|if the atk[^)]*|attack"
    r" position[^)]*|even if[^)]*)\)"
)
_HARMLESS_OR = _any(
    r"(?<=\d) or (?:more|higher|lower)\b",
    rf"(?:,? {_SORT},)*,? {_SORT},? (?:and/)?or {_SORT}(?= monster)",
    r"(?<=\d) or less (?=atk|def|original)",
    r"(?<=\d) or (?=\d+ (?:atk|def|monster))",
    rf"(?<=normal|ummons)(?: summon)?,? or (?={_METHOD} summon)",
    r"(?<=spell) or (?=trap)|(?<=card) or (?=effect)|(?<=cards) or (?=effects)|(?<=atk) or (?=def)",
    r"(?<=trap card),? or (?=monster effect)|(?<=than) or (?=equal)|(?<=equal to) or ",
)
_OR = re.compile(r"\b(?:and/)?or\b")
_CONJUNCT = re.compile(r", | and | while | during (?=(?:the|a|your) )")

_THEIR_CARD = (
    r"opponent's (?:(?!turn|phase|step|lp|life|field|side)[\w\"/-]+ ){0,7}?"
    r"(?:monster|card|attack|spell|trap|effect)(?! zone| & trap zone)"
)
_THEIR_PLACE = (
    r"your opponent (?:currently )?controls|(?:in|on|from|of) your opponent's"
    r" (?:field|side|gy|graveyard|hand|deck|extra deck|banish|(?:main )?monster zone|spell"
    r" & trap|field zone)"
)
_NEEDS_THEM = _any(
    rf"your opponent (?:has |would )?(?:activate|{_METHOD}\b|summon|sets\b|draw|declare"
    r"|adds|sends|conducts|discards)",
    r"your opponent (?:controls|has) (?:an? |any |more |at least |cards |[1-9]\d? )(?!.*\blp\b)",
    _THEIR_CARD,
    r"\ban? (?:[\w\"/-]+ ){0,6}(?:your opponent controls|(?:on|in|from) your opponent's"
    r" (?:field|gy|deck|hand))",
    r"destroy(?:s|ed)\b.*\b(?:by|in|as a result of) battle",
    r"\b(?:is|was) (?:being )?attacked|targeted for an attack|selected as an attack target",
    r"\b(?:battles|battled|attacks|attacked|battling) (?:with )?an? .*monster",
    r"\byou (?:would )?take battle damage|\bby your opponent(?!')|^ ?their (?:trap )?card effect",
)
_UNSURE = re.compile(r"\b(?:no|not|unless|less|fewer|except|neither|same number|cannot|either)\b")
_MEASURES = re.compile(
    r"number of|equal to|\bthan\b|\bsame\b|as many|for each|\bif\b|column|\bname|possible"
    r"|except|you control"
)
_THEIR_OBJECT = re.compile(rf"{_THEIR_PLACE}|\b(?:\d|all) (?:of your )?{_THEIR_CARD}")
_ACTS_ON = re.compile(
    r"(?:you can )?(?:destroy|banish|send|return|shuffle|change|negate|take control|look at|make"
    r"|discard|choose|select|excavate|place|target|tribute|reduce|increase|halve|flip"
    r"|attach|reveal) "
)
_THEY_SPEND = re.compile(
    r"(?:you can make )?your opponent (?:randomly )?(?:discard|send|banish|excavate|reveal"
    r"|shuffle|take)s? (?:\d+ (?!damage)|the (?:top|bottom)|all )"
)
_DEPENDENT = re.compile(r",? and if you do\b|, then\b|,? and (?=\w+ (?:it|them|that|those)\b)")
_INDEPENDENT = re.compile(r"\balso\b|\bbut\b|\botherwise\b|\binstead\b|\bor if\b|, or\b")

_OPENING = re.compile(
    r"(?:once per turn, |activate (?:this card )?only |you can (?:only )?activate this card"
    r" (?:only )?)?"
    r"(?:if|when|while|after|each time|during|as long as|the first time|at the)\b(?:[^,]|,"
    r" (?=or |if |when |while |and ))*"
)
_SPAN = re.compile(
    r"^(?:(?:once|twice|thrice) per turn|this turn|for the rest of this turn|until the end"
    r" of [^,]*), "
    r"| (?:this turn|for the rest of this turn|until the end of [^,]*)$"
)
_CLAUSE = re.compile(
    r",? (?:also|but),? |,? and (?=it |they |can|is |are |you|this |inflict|gain|lose"
    r"|negate)|, and "
)
_SUBJECT = r"(?:(?!\b(?:gains?|loses?|can|becomes?)\b)[^,;:])*"
_NO_MATTER = _any(
    rf"{_SUBJECT}cannot be destroyed (?:by|in|as a result of) (?:that )?battles?(?: with [^,]*)?",
    rf"{_SUBJECT}(?:cannot be [\w /]+|unaffected) by (?:battle or (?:by )?)?(?:your|an)"
    r" opponent's [\w /'-]+",
    rf"{_SUBJECT}cannot be (?:targeted for (?:attacks|an attack)|attacked|selected as an"
    r" attack target)",
    rf"{_SUBJECT}(?:inflicts? piercing (?:battle )?damage(?: to your opponent)?)",
    rf"{_SUBJECT}can attack (?:all|every|each) [^,]*your opponent controls,?(?: once(?: each)?)?",
    rf"{_SUBJECT}can make (?:up to \d attacks|a second attack) on (?:a )?monsters?[\w ]*",
    rf"{_SUBJECT}(?:summons?|activation)(?: of [^,]*)? cannot be negated",
    r"(?:banish )?any (?:opponent's )?monsters? (?:that is )?destroyed by battle with [^,]*",
    r"(?:an opponent's|any) monsters? that (?:battles?|attacks) this card .*",
    r"any battle damage you take [^,]*",
    r"your opponent's monsters cannot [^,]*(?:, except [^,]*)?",
    r"your opponent takes any battle damage you would have taken[^,]*",
    r"your opponent (?:cannot|can only|must) .*",
    r"(?:all |any )?(?:your opponent's (?:[\w\"/-]+ ){0,5}monsters"
    r"|(?:[\w\"/-]+ ){0,6}(?:monsters|cards)"
    r" (?:your opponent controls|on your opponent's field)) (?:cannot|can only|must|lose"
    r"|gain|become|are|have) .*",
    r"negate the effects of (?:all )?(?:[\w\"/-]+ ){0,6}(?:your opponent controls|on your"
    r" opponent's field)",
    r"you take no battle damage[^,]*|neither (?:monster )?can be destroyed by that battle",
)
_TIED = re.compile(
    rf"^(?:it|its|they|their|that|those|then|also|after that|if you d(?:o|id)|{BULLET}|\()"
    r"|\bthis (?:effect|way)\b|\b(?:that|those|the chosen) (?:monster|card|target)|you"
    r" activate this"
)
_CHOICE = re.compile(r"(?:activate|apply) 1 of (?:these|the following) effects")
_SUMMON_COST = re.compile(r"you can special summon this card [^.;:]*? by (tributing [^.;:]*)\.$")
HANDS_ON = re.compile(
    r"an? [^.:;]*\b(?:using|used|has) this card\b[^.:;]* gains (?:this|these|the following)"
    r" effects?"
)
"""A material's gift to the monster that is made from it."""
_RUSH = re.compile(r"requirement: (.*?) effect: (.*)", re.DOTALL)


def _words(text: str) -> str:
    return _ASIDE.sub("", without_names(text)).strip()


def _every_way(words: str, test: Callable[[str], bool]) -> bool:
    return all(map(test, _OR.split(_HARMLESS_OR.sub(" ", words))))


def _waits_for_them(lead: str) -> bool:
    """Whether each alternative of a condition has a part that needs an opposing card or play."""
    return _every_way(
        lead,
        lambda way: any(
            _NEEDS_THEM.search(part) and not _UNSURE.search(part) for part in _CONJUNCT.split(way)
        ),
    )


def _is_theirs(words: str) -> bool:
    return _THEIR_OBJECT.search(words) is not None and not _MEASURES.search(words)


def _costs_their_cards(cost: str) -> bool:
    parts = re.split(r", then | and (?=\d|target)", cost)
    return not _INDEPENDENT.search(cost) and any(_every_way(part, _is_theirs) for part in parts)


def _starts_with_their_cards(result: str) -> bool:
    """Whether the first thing done needs their cards, and the rest hangs on it."""
    first = _DEPENDENT.split(result)[0]
    if _INDEPENDENT.search(result):
        return False
    if _THEY_SPEND.match(first):
        return " and " not in first
    return _ACTS_ON.match(first) is not None and all(
        _every_way(part, _is_theirs) for part in first.split(" and ")
    )


def _changes_nothing(words: str) -> bool:
    """Whether every clause only protects you from them, or hinders them."""
    if opening := _OPENING.match(words):
        words = words[opening.end() :].removeprefix(", ")
    clauses = (_SPAN.sub("", each) for each in _CLAUSE.split(_SPAN.sub("", words.rstrip("."))))
    return all(
        _NO_MATTER.fullmatch(each)
        and not re.search(r"\byou (?:can|must)|\bthis card (?:is|gains)", each)
        for each in clauses
    )


def _is_inert_effect(lead: str, cost: str, result: str) -> bool:
    if _waits_for_them(lead) or _costs_their_cards(cost):
        return True
    # Paying a cost can be worth it for its own sake.
    is_free = not cost or re.fullmatch(r"(?:you can )?target [^,]*", cost) is not None
    return _starts_with_their_cards(result) or (is_free and _changes_nothing(result))


def _is_inert_sentence(words: str) -> bool:
    opening, bullet, _ = words.partition(BULLET)
    lead, colon, rest = opening.partition(": ")
    if not colon:
        found = None if ";" in opening else _OPENING.match(opening)
        lead, rest = (found[0], opening[found.end() :]) if found else ("", opening)
        if found and (
            re.search(r"\bor\b", rest.partition(" you can ")[0][:40]) and rest.count(",") > 1
        ):
            return False  # The condition is a list that goes on past its first comma.
    cost, _, result = rest.removeprefix(", ").rpartition("; ")
    if bullet:
        options = words.split(BULLET)[1:]
        is_list = HANDS_ON.match(opening) or _CHOICE.search(opening)
        return (
            _waits_for_them(lead)
            or _costs_their_cards(cost)
            or (is_list is not None and all(_is_inert_passage(each.strip()) for each in options))
        )
    if found_cost := _SUMMON_COST.match(words):
        return _every_way(
            found_cost[1].replace("they control", "your opponent controls"), _is_theirs
        )
    return _is_inert_effect(lead, cost, result)


def _is_inert_passage(words: str) -> bool:
    first, *rest = sentences(words) or [""]
    is_gate = re.match(r"(?:you can (?:only )?)?activate ", first) is not None
    return _is_inert_sentence(first) and all(_adds_nothing(each, is_gate) for each in rest)


def _adds_nothing(sentence: str, is_gated: bool) -> bool:
    if sentence.startswith("otherwise") or " instead" in sentence:
        return False
    own_effect = re.search("[:;]", sentence) is not None
    return (not own_effect and (is_gated or bool(_TIED.search(sentence)))) or _is_inert_sentence(
        sentence
    )


def is_inert(text: str) -> bool:
    words = _words(text)
    if not (rush := _RUSH.match(words)):
        return _is_inert_passage(words)
    demands, effect = rush[1].rstrip("."), rush[2].strip()
    first, *rest = sentences(effect) or [""]
    if _waits_for_them(demands):
        return True
    if first.startswith(BULLET):
        return all(_starts_with_their_cards(each.strip()) for each in effect.split(BULLET)[1:])
    # An effect cannot be activated unless its first part can be applied.
    if _starts_with_their_cards(first) and not any(" instead" in each for each in rest):
        return True
    is_free = not re.search(r"\b(?:send|pay|shuffle|place|change|return|destroy|equip)\b", demands)
    return is_free and all(map(_changes_nothing, (first, *rest)))


def stands_inert(text: str) -> bool:
    """Whether a sentence can be left out of the effect beside it, as a benefit of no use here."""
    words = _words(text)
    return not re.search("[:;]", words) and _changes_nothing(words)
