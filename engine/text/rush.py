"""Rush Duel cards, which print a Requirement and one Effect in fields of their own."""

from dataclasses import replace

from engine.effects.nouns import Cards, Role
from engine.effects.steps import Equip, Steps, Target
from engine.facts import Kind
from engine.text.building import Box, all_of
from engine.text.meanings import Activated, Continuous, Lead, Sentence, Several
from engine.text.parser import Rule
from engine.text.passages import Passage, read, trouble_with
from engine.text.pronouns import UnclearError
from engine.text.sentences import requirement, standing
from engine.text.tokens import sentences

_PLAYED = Lead(on_activation=True)

effect_field = Rule[Steps]("effect_field")
effect_field.reads("<paragraph>", "<choice>")(lambda steps: steps)
effect_field.reads("<body>")(lambda steps: steps)

equip_requirement = Rule[Activated]("equip_requirement")
_EQUIP = "equip [this card] to <selection> ."


def _equipping(lead: Lead, costs: Steps, host: Cards) -> Activated:
    paid = (*costs, Target(host))
    return Activated(lead + _PLAYED, False, paid, (Equip(Role.THIS, Role.TARGETS),))


equip_requirement.reads(_EQUIP)(lambda host: _equipping(Lead(), (), host))
equip_requirement.reads(f"<lead> , {_EQUIP}")(lambda lead, host: _equipping(lead, (), host))
equip_requirement.reads(f"<costs> [,] and {_EQUIP}")(
    lambda costs, host: _equipping(Lead(), costs, host)
)


def rush_passages(box: Box) -> list[Passage]:
    facts = box.facts
    text = f"Requirement: {facts.requirement or 'None'} Effect: {facts.text}"
    by_choice = facts.is_monster and "Continuous" not in facts.effect_types
    try:
        return [Passage(text, _meaning(box), by_choice=by_choice)]
    except UnclearError as error:
        return [Passage(text, None, trouble_with(error), by_choice)]


def _meaning(box: Box) -> Sentence | None:
    facts = box.facts
    if Kind.EQUIP in facts.kinds:
        return _once_played(box, read(equip_requirement, facts.requirement, facts.name))
    demands = read(requirement, facts.requirement or "None", facts.name)
    if demands is None:
        return None
    lead, costs = demands
    if Kind.FIELD in facts.kinds:
        return _once_played(box, Activated(lead + _PLAYED, False, costs, ()))
    if "Continuous" in facts.effect_types:
        plain = not costs and not lead.triggers and (facts.is_monster or lead == Lead())
        return _standing(box, lead) if plain else None
    steps = read(effect_field, facts.text, facts.name)
    return Activated(lead, facts.is_monster, costs, steps) if steps else None


def _once_played(box: Box, playing: Activated | None) -> Sentence | None:
    """On a Spell that stays, the Requirement is for playing the card, not for its effect."""
    effect = _standing(box, Lead())
    return Several((playing, effect)) if playing and effect else None


def _standing(box: Box, lead: Lead) -> Sentence | None:
    found = []
    for text in sentences(box.facts.text, box.facts.name):
        meaning = read(standing, text, box.facts.name)
        if not isinstance(meaning, Continuous):
            return None
        own = (meaning.condition,) if meaning.condition else ()
        found.append(replace(meaning, condition=all_of(lead.conditions + own)))
    return Several(tuple(found))
