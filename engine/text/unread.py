"""What to assume about a sentence that the grammar could not read.

A missed benefit only lowers a result, but a missed restriction invents a play. So these tests look
at the wording alone, and lean toward shutting things down.
"""

import re

from engine.text.inert import HANDS_ON
from engine.text.inert import is_inert as is_inert
from engine.text.inert import stands_inert as stands_inert
from engine.text.tokens import sentences, without_names

_OWN_EFFECT = re.compile(r"[:;]")
_STANDS_ALONE = re.compile(
    r"(?:this card |gains |cannot be |unaffected |the equipped |while |all |your opponent cannot "
    r"|(?:\S+ ){0,3}monsters |you (?:can|may) (?:also )?(?:special|normal|tribute|xyz)"
    r" summon this card"
    r"|if this face-up [^,]*leaves the field"
    r"|if .*, you can (?:special|normal) summon this card)"
)
_REFERS_BACK = re.compile(r"this effect|this turn|this way|\bthat\b|\bthose\b|activat")
_LIMITS_EFFECTS = re.compile(
    r"can only (?:be )?(?:use|activate)|(?:activate|use) .*(?:either|any) of"
    r"|the turn you (?:activate|use) this card's effect"
    r"|hard once|effects? per turn|activation per turn|in the turn you"
)
_ELSEWHERE = re.compile(
    r"this (?:set )?card (?:from|in|is in) (?:your|the) (?:gy|graveyard|hand)|discard this card"
    r"|banish this card and [^:;]* from your (?:gy|graveyard)"
    r"|this (?:set )?card [^:;]*?\b(?:sent|destroyed|banished|discarded)\b"
    r"|while in the gy|^(?:if|when) (?:sent|destroyed|banished)"
)
_BY_CHOICE = re.compile(r"you (?:can|may) (?!only)")
_LIMITS_ACTIVATION = re.compile(
    r"activate (?:this card|only)|this card is activated|^equip only"
    r"|can only control|there can only be"
)
_LIMITS_SUMMON = re.compile(
    r"^(?:this card )?(?!cannot be destroyed)(?:cannot|can't|must|can only|requires|needs)\b"
    r".*\b(?:summon|set\b|material)"
    r"|can only (?:control|special summon)|there can only be|summon(?:ed)? this card unless"
    r"|^(?:for this card's|if this card is used as|when using this card as)"
    r"|^(?:no|never) .*(?:summon|material)|summon only"
    # The price of a Summon by the card's own text may follow it as a sentence of its own.
    r"|^(?:if|after) (?:you do\b|[^,]*(?:this way|without tribut))(?!.*(?:you can |gains))"
)
_LIMITS_ATTACK = re.compile(r"cannot (?:attack|declare)|to (?:declare an )?attack|can only attack")
_LIMITS_PLAYER = re.compile(
    r"\b(?:you cannot|neither player|no player|you must|skip your|locked into|nobody)\b"
)
_LOSES_CARD = re.compile(
    r"(?:destroy|banish|tribute|return|send|shuffle) (?:this (?:face-up )?card|it to the hand)"
    r"|(?:this card|it) is (?:destroyed|returned)(?:\.| during| after| at the)|this card returns"
)
_HARMS_OWNER = re.compile(r"\byou (?:take|lose)\b|\bpay\b|(?:this card|it) loses|is halved")


def may_continue_effect(text: str) -> bool:
    """Whether the sentence could belong to the effect before it."""
    words = without_names(text)
    if _OWN_EFFECT.search(words) or HANDS_ON.match(words):
        return False
    return not _STANDS_ALONE.match(words) or _REFERS_BACK.search(words) is not None


def works_elsewhere(text: str) -> bool:
    """Whether a Spell or Trap's sentence opens an effect for when it has left the field."""
    opening = without_names(text).rpartition(";")[0] or without_names(text).rpartition(":")[0]
    returns = re.search(r"[:;].*this card from (?:your|the) (?:gy|graveyard)", without_names(text))
    return _ELSEWHERE.search(opening) is not None or returns is not None


def opens_with_pronoun(text: str) -> bool:
    return (
        re.match(r"(?:it|its|they|their|that|those|th(?:is|ese) tokens?)\b", text.lower())
        is not None
    )


def statements(text: str, own_name: str) -> list[str]:
    """A passage's first sentence, and any other that may be a rule in its own right."""
    first, *rest = sentences(text, own_name) or [text]
    tied = (bool(_REFERS_BACK.search(without_names(s))) or opens_with_pronoun(s) for s in rest)
    return [first, *(each for each, is_tied in zip(rest, tied, strict=True) if not is_tied)]


def limits_effects(text: str) -> bool:
    return _LIMITS_EFFECTS.search(without_names(text)) is not None and not stands_inert(text)


def limits_activation(text: str) -> bool:
    return _LIMITS_ACTIVATION.search(without_names(text)) is not None


def limits_attack(text: str) -> bool:
    words = without_names(text)
    return (
        not _BY_CHOICE.search(words) and bool(_LIMITS_ATTACK.search(words)) and not is_inert(text)
    )


def limits_summon(text: str) -> bool:
    words = without_names(text)
    return not _OWN_EFFECT.search(words) and _LIMITS_SUMMON.search(words) is not None


def is_drawback(text: str) -> bool:
    """Whether merely having the card on the field may hurt or bind its controller."""
    words = without_names(text)
    if _BY_CHOICE.search(words) or "this effect" in words or is_inert(text):
        return False
    # Once the card has left the field, moving it again costs its controller nothing there.
    loses_card = _LOSES_CARD.search(words) and not works_elsewhere(text)
    return bool(_LIMITS_PLAYER.search(words) or _HARMS_OWNER.search(words) or loses_card)
