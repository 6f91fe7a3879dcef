"""Rush Duel cards, which print a Requirement and one Effect in fields of their own."""

from dataclasses import replace

from engine.effects.nouns import Pick
from engine.effects.steps import Steps
from engine.facts import Kind
from engine.text.building import Box, all_of
from engine.text.meanings import Activated, Continuous, EquipOnly, Lead, Sentence, Several
from engine.text.parser import Rule
from engine.text.passages import Passage, read, trouble_with
from engine.text.pronouns import UnclearError
from engine.text.sentences import requirement, standing
from engine.text.tokens import sentences

effect_field = Rule[Steps]("effect_field")
effect_field.reads("<body> .", "<choice>")(lambda steps: steps)
effect_field.reads("<body> . <effect_field>")(lambda first, more: first + more)

equip_requirement = Rule[EquipOnly]("equip_requirement")


@equip_requirement.reads("equip to <selection> .")
def _(host: object) -> EquipOnly | None:
    return EquipOnly(host.group.filter, host.group.whose) if isinstance(host, Pick) else None


def rush_passages(box: Box) -> list[Passage]:
    facts = box.facts
    text = f"Requirement: {facts.requirement or 'None'} Effect: {facts.text}"
    by_choice = facts.is_monster and "Continuous" not in facts.effect_types
    try:
        if Kind.EQUIP in facts.kinds:
            host = read(equip_requirement, facts.requirement, facts.name)
            passage = Passage(text, _standing(box, Lead()) if host else None)
            return [Passage(facts.requirement, host), passage] if passage.meaning else [passage]
        return [Passage(text, _meaning(box), by_choice=by_choice)]
    except UnclearError as error:
        return [Passage(text, None, trouble_with(error), by_choice)]


def _meaning(box: Box) -> Sentence | None:
    facts = box.facts
    demands = read(requirement, facts.requirement or "None", facts.name)
    if demands is None:
        return None
    lead, costs = demands
    if "Continuous" in facts.effect_types or Kind.FIELD in facts.kinds:
        # On a Field Spell, a Requirement is for playing the card, not for its effect.
        plain = not costs and not lead.triggers and (facts.is_monster or lead == Lead())
        return _standing(box, lead) if plain else None
    steps = read(effect_field, facts.text, facts.name)
    return Activated(lead, facts.is_monster, costs, steps) if steps else None


def _standing(box: Box, lead: Lead) -> Sentence | None:
    found = []
    for text in sentences(box.facts.text, box.facts.name):
        meaning = read(standing, text, box.facts.name)
        if not isinstance(meaning, Continuous):
            return None
        own = (meaning.condition,) if meaning.condition else ()
        found.append(replace(meaning, condition=all_of(lead.conditions + own)))
    return Several(tuple(found))
