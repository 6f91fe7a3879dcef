"""Telling "your monster" from "your monsters", which are the same once they are tokens."""

import re
from dataclasses import replace

from engine.effects.conditions import Fighting
from engine.effects.nouns import MONSTER, Group, Role
from engine.effects.statics import OnCards
from engine.effects.steps import Move
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import ON_FIELD, Who
from engine.text.meanings import Activated
from engine.text.tokens import without_names

_ONE_MONSTER = re.compile(r"\b(your|opponent's) (\S+ ){0,3}?monster\b(?!\(s\))")
_SEVERAL = re.compile(r"\b(monsters|cards|all|each|every)\b")


def in_the_singular(effect: Activated, text: str) -> Activated | None:
    """One player's "monster" is the one in the battle. With no battle, it is unclear which."""
    result = without_names(text).rpartition(":")[2]
    if not _ONE_MONSTER.search(result) or _SEVERAL.search(result):
        return effect
    acts = (part for part in parts_of(effect.steps) if isinstance(part, OnCards | Move))
    acted_on = (each.cards for each in acts)
    sides = set(filter(_is_whole_side, acted_on))
    if not sides:
        return effect
    if not any(isinstance(part, Fighting) for part in parts_of(effect.lead.conditions)):
        return None

    def meant(part: object) -> object:
        if not isinstance(part, Group) or part not in sides:
            return part
        return Role.BATTLING if part.whose is Who.YOU else Role.FOE

    return replace(effect, steps=rewritten(effect.steps, meant))


def _is_whole_side(cards: object) -> bool:
    if not isinstance(cards, Group) or cards.zones != ON_FIELD or cards.whose is Who.BOTH:
        return False
    names_one = any(isinstance(part, Role) for part in parts_of(cards))
    return MONSTER.traits[0] in cards.filter.traits and not names_one
