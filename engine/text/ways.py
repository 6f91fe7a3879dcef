"""Finding the Summon that "Summoned this way" and "its Fusion Summon" look back to."""

from dataclasses import replace

from engine.effects.conditions import Is, On
from engine.effects.inherent import Contact, OtherTributes
from engine.effects.memory import JUST_SO, THIS_WAY, SummonedAs, UsedFor, WasMaterial
from engine.effects.nouns import Filter, Group, Role
from engine.effects.steps import SpecialSummon, SummonAsMonster, Target
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import Cause, Happening, Method, Zone
from engine.text.building import Box, all_of
from engine.text.meanings import Activated, Continuous, Procedure, Sentence
from engine.text.nouns import THIS_CARD
from engine.text.passages import Passage

_SUMMON = On(Happening.SUMMON, Role.THIS)
_BY_PROCEDURE = replace(_SUMMON, details=(Method.SPECIAL,), causes=(Cause.RULE,))
_BY_OWN_EFFECT = replace(_SUMMON, causes=(Cause.EFFECT,), other=Role.THIS)
_WITHOUT_TRIBUTES = replace(_SUMMON, details=(Method.NORMAL,))
_UNCLEAR = "Not understood: it is unclear which Summon is meant."


def with_ways(box: Box, passages: list[Passage]) -> list[Passage]:
    found: list[Passage] = []
    for passage in passages:
        meaning = passage.meaning
        if isinstance(meaning, Continuous) and meaning.as_trap_monster and not box.is_trap:
            meaning = _if_summoned_this_way(meaning)
        parts = list(parts_of(meaning))
        marks = [part for part in parts if isinstance(part, On) and part in (THIS_WAY, JUST_SO)]
        if marks:
            own = [*found, passage] if _way(meaning) else found
            way = _latest_way(own[-1:] if JUST_SO in marks else own, passages)
            is_clear = way and (JUST_SO not in marks or way != _BY_OWN_EFFECT)
            meaning = _filled_in(meaning, way) if way and is_clear else None
        if not all(_is_own_summon(box, p.methods) for p in parts if isinstance(p, _OF_MATERIALS)):
            meaning = None
        if meaning or not passage.meaning:
            found.append(replace(passage, meaning=meaning))
        elif marks and found:
            # It may be the price of whatever came before.
            found[-1] = Passage(f"{found[-1].text} {passage.text}", None, _UNCLEAR)
        else:
            found.append(Passage(passage.text, None, _UNCLEAR))
    return found


_OF_MATERIALS = UsedFor | WasMaterial


def _is_own_summon(box: Box, methods: tuple[Method, ...]) -> bool:
    """On any other card, "its Fusion Summon" is some other monster's."""
    possible = {Method.TRIBUTE, *map(str, box.facts.kinds)}
    return box.home is Zone.MONSTER and not possible.isdisjoint(methods)


def _if_summoned_this_way(sentence: Continuous) -> Continuous:
    tests = (Is(Role.THIS, Filter((SummonedAs(THIS_WAY),))), sentence.condition)
    return Continuous(sentence.statics, all_of(tuple(filter(None, tests))))


def _filled_in(meaning: Sentence | None, way: On) -> Sentence | None:
    return rewritten(meaning, lambda part: way if part in (THIS_WAY, JUST_SO) else part)


def _latest_way(earlier: list[Passage], every: list[Passage]) -> On | None:
    for passage in reversed(earlier):
        if passage.meaning is None:
            return None
        if way := _way(passage.meaning):
            # An event does not say which of two like ways made it.
            return way if [_way(each.meaning) for each in every].count(way) == 1 else None
    return None


def _way(meaning: Sentence | None) -> On | None:
    """How a sentence Summons its own card, if it does."""
    for part in parts_of(meaning):
        if isinstance(part, Procedure | Contact):
            return _BY_PROCEDURE
        if isinstance(part, OtherTributes) and not part.count:
            return _WITHOUT_TRIBUTES
        if isinstance(part, Activated) and _summons_itself(part):
            return _BY_OWN_EFFECT
    return None


def _summons_itself(effect: Activated) -> bool:
    parts = list(parts_of((effect.costs, effect.steps)))
    about_this = any(pattern.subject is Role.THIS for pattern in effect.lead.triggers)
    it = Role.IT if about_this and not any(isinstance(p, Target) for p in parts) else Role.THIS
    summoned = (part.cards for part in parts if isinstance(part, SpecialSummon))
    return any(isinstance(part, SummonAsMonster) for part in parts) or any(
        cards in (Role.THIS, it) or (isinstance(cards, Group) and cards.filter == THIS_CARD)
        for cards in summoned
    )
