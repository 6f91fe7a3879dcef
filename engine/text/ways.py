"""Finding what a sentence looks back to: "Summoned this way", "its Fusion Summon"."""

from dataclasses import replace
from typing import TypeGuard

from engine.effects.conditions import RETURN, Exists, Fighting, Is, On
from engine.effects.inherent import Contact, OtherTributes
from engine.effects.memory import JUST_SO, THIS_WAY, SummonedAs, UsedFor, WasMaterial
from engine.effects.nouns import (
    MONSTER,
    Among,
    CountersOn,
    Except,
    FaceUp,
    Filter,
    Group,
    InPosition,
    Role,
)
from engine.effects.statics import Lock
from engine.effects.steps import Apply, If, SpecialSummon, SummonAsMonster, Target
from engine.effects.traits import Mark, Marked
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import BattleStep, Cause, Happening, Method, Position, Who, Zone
from engine.text.building import Box, all_of
from engine.text.meanings import Activated, Continuous, Lead, Procedure, Sentence
from engine.text.nouns import THIS_CARD
from engine.text.passages import Passage
from engine.text.singulars import in_the_singular
from engine.text.tokens import without_names

_SUMMON = On(Happening.SUMMON, Role.THIS)
_BY_PROCEDURE = replace(_SUMMON, details=(Method.SPECIAL,), causes=(Cause.RULE,))
_BY_OWN_EFFECT = replace(_SUMMON, causes=(Cause.EFFECT,), other=Role.THIS)
_WITHOUT_TRIBUTES = replace(_SUMMON, details=(Method.NORMAL,))
_WITH_THREE_TRIBUTES = replace(
    _SUMMON, details=(Method.TRIBUTE,), provided=Exists(UsedFor(), count=3)
)
_UNTRACEABLE = replace(_SUMMON, details=(Method.TRIBUTE,))
"""It looks like the monster's usual Tribute Summon."""
_FLIPPED_BY = (BattleStep.BEFORE, BattleStep.CALCULATION, BattleStep.AFTER, BattleStep.END)
_UNCLEAR = "Not understood: it looks back at something that the engine does not record."


def with_ways(box: Box, passages: list[Passage]) -> list[Passage]:
    found: list[Passage] = []
    for passage in passages:
        meaning = passage.meaning
        if isinstance(meaning, Continuous) and meaning.as_trap_monster and not box.is_trap:
            meaning = _if_summoned_this_way(meaning)
        if isinstance(meaning, Activated):
            meaning = _as_it_stood(_other_than_the_event(box, meaning))
        if isinstance(meaning, Activated):
            meaning = in_the_singular(meaning, passage.text)
        parts = list(parts_of(meaning))
        if any(map(_is_any_sending, parts)):
            meaning = rewritten(meaning, _not_by_return)
        if _asks_too_late(parts) or not all(
            _is_own_summon(box, p.methods) for p in parts if isinstance(p, _OF_MATERIALS)
        ):
            meaning = None
        if passage.meaning and not meaning:
            found.append(Passage(passage.text, None, _UNCLEAR))
        elif marks := [p for p in parts if isinstance(p, On) and p in (THIS_WAY, JUST_SO)]:
            _add_marked(found, replace(passage, meaning=meaning), passages, JUST_SO in marks)
        else:
            found.append(replace(passage, meaning=meaning))
    return found


def _is_any_sending(part: object) -> TypeGuard[On]:
    if not isinstance(part, On) or part.origins or part.manner or part.unless:
        return False
    return part.happening is Happening.MOVE and part.destinations == (Zone.GRAVEYARD,)


def _not_by_return(part: object) -> object:
    return replace(part, unless=RETURN) if _is_any_sending(part) else part


def _add_marked(
    found: list[Passage], passage: Passage, every: list[Passage], at_once: bool
) -> None:
    found.append(passage)
    at = _latest_summon(found)
    way = None if at is None else _way(found[at].meaning)
    # An event does not say which of two like ways made it.
    is_clear = way not in (None, _UNTRACEABLE) and [_way(p.meaning) for p in every].count(way) == 1
    if (
        at is None
        or way is None
        or not is_clear
        or (at_once and (at < len(found) - 2 or way == _BY_OWN_EFFECT))
    ):
        # It may be the price of whatever came before.
        found[-2:] = [Passage(" ".join(each.text for each in found[-2:]), None, _UNCLEAR)]
    elif priced := _with_price(found[at].meaning, passage, way):
        found[at] = Passage(f"{found[at].text} {found.pop().text}", priced)
    else:
        found[-1] = replace(passage, meaning=_filled_in(passage.meaning, way))


def _with_price(summon: Sentence | None, passage: Passage, way: On) -> Sentence | None:
    """With no colon, "if Summoned this way, you cannot ..." starts no chain: it just applies."""
    effect = passage.meaning
    if not isinstance(effect, Activated) or effect.lead != Lead((THIS_WAY,)) or effect.optional:
        return None
    applied = [step for step in effect.steps if isinstance(step, Apply)]
    if ":" in without_names(passage.text) or len(applied) < len(effect.steps):
        return None
    if isinstance(summon, Procedure) and all(isinstance(each.static, Lock) for each in applied):
        return replace(summon, then=summon.then + effect.steps)
    if isinstance(summon, Activated) and summon is not effect:
        price = rewritten(effect.steps, lambda part: Role.THIS if part is Role.IT else part)
        test = Is(Role.THIS, Filter((SummonedAs(way),)))
        return replace(summon, steps=(*summon.steps, If(price, test)))
    return None


def _other_than_the_event(box: Box, effect: Activated) -> Activated:
    """Where this card cannot be one of them, "other monsters" are other than the event's."""
    if not effect.lead.triggers or any(on.subject is Role.THIS for on in effect.lead.triggers):
        return effect

    def meant(part: object) -> object:
        if not isinstance(part, Group) or MONSTER.traits[0] not in part.filter.traits:
            return part
        if box.facts.is_monster and part.whose is not Who.OPPONENT:
            return part
        traits = (_NOT_THE_EVENT if t == Except(THIS_CARD) else t for t in part.filter.traits)
        return replace(part, filter=Filter(tuple(traits)))

    conditions = rewritten(effect.lead.conditions, meant)
    return replace(effect, lead=replace(effect.lead, conditions=conditions))


_NOT_THE_EVENT = Except(Filter((Among(Role.EVENT),)))
_HAS_MATERIAL = Exists(Group(among=Role.MATERIALS))


def _as_it_stood(effect: Activated) -> Activated | None:
    """A card that has left the field has no materials or counters to ask about."""
    lead = effect.lead
    if not any((on.happening, on.subject) == (Happening.MOVE, Role.THIS) for on in lead.triggers):
        return effect
    if _HAS_MATERIAL in lead.conditions:
        had = (Marked(Mark.HAS_MATERIAL),)
        lead = replace(
            lead,
            triggers=tuple(replace(on, standing=on.standing + had) for on in lead.triggers),
            conditions=tuple(test for test in lead.conditions if test != _HAS_MATERIAL),
        )
    is_gone = any(
        part is Role.MATERIALS or (isinstance(part, CountersOn) and part.cards is Role.THIS)
        for part in parts_of(lead.conditions)
    )
    return None if is_gone else replace(effect, lead=lead)


_OF_MATERIALS = UsedFor | WasMaterial


def _asks_too_late(parts: list[object]) -> bool:
    """A monster that is attacked while face-down is face-up for most of the Damage Step."""
    foes = (part.foe for part in parts if isinstance(part, Fighting) and part.foe)
    hidden = (FaceUp(face_up=False), InPosition(Position.SET))
    return any(trait in hidden for foe in foes for trait in foe.traits) and any(
        part in _FLIPPED_BY for part in parts if isinstance(part, BattleStep)
    )


def _is_own_summon(box: Box, methods: tuple[Method, ...]) -> bool:
    """On any other card, "its Fusion Summon" is some other monster's."""
    possible = {Method.TRIBUTE, *map(str, box.facts.kinds)}
    return box.home is Zone.MONSTER and not possible.isdisjoint(methods)


def _if_summoned_this_way(sentence: Continuous) -> Continuous:
    tests = (Is(Role.THIS, Filter((SummonedAs(THIS_WAY),))), sentence.condition)
    return Continuous(sentence.statics, all_of(tuple(filter(None, tests))))


def _filled_in(meaning: Sentence | None, way: On) -> Sentence | None:
    return rewritten(meaning, lambda part: way if part in (THIS_WAY, JUST_SO) else part)


def _latest_summon(passages: list[Passage]) -> int | None:
    for at, passage in reversed(list(enumerate(passages))):
        if passage.meaning is None:
            return None
        if _way(passage.meaning):
            return at
    return None


def _way(meaning: Sentence | None) -> On | None:
    """How a sentence Summons its own card, if it does."""
    for part in parts_of(meaning):
        if isinstance(part, Procedure | Contact):
            return _BY_PROCEDURE
        if isinstance(part, OtherTributes):
            return {0: _WITHOUT_TRIBUTES, 3: _WITH_THREE_TRIBUTES}.get(part.count, _UNTRACEABLE)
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
