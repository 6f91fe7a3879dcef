"""From a card's text to its script."""

import re
from dataclasses import replace

from engine.effects.conditions import Is
from engine.effects.nouns import Filter, OfKind, Role
from engine.effects.script import Reading, Script, Status
from engine.facts import CardFacts, Category, Game, Kind
from engine.text.building import Box
from engine.text.drafts import Draft
from engine.text.materials import materials
from engine.text.passages import passages, read
from engine.text.pronouns import UnclearError
from engine.text.rush import rush_passages
from engine.text.shorthand import in_longhand
from engine.text.tokens import BULLET

_AWAKENED = Is(Role.THIS, Filter((OfKind(Kind.EFFECT),)))
_GEMINI_RULE = re.compile(
    r"This card is treated as a Normal Monster while [^●]*? with (?:this|these) effects?[.:]\s*●"
)


def compile_card(facts: CardFacts, override: str | None = None) -> Script:
    """`override` is a paraphrase of the text box, read in its place by the same grammar."""
    if facts.category is Category.SKILL:
        return Script(readings=(Reading(facts.text, Status.UNSUPPORTED, "Not modelled."),))
    facts = in_longhand(facts)
    draft = Draft(Status.COMPILED if override is None else Status.OVERRIDE)
    box = Box(facts)
    is_flavour = facts.is_monster and not facts.kinds.isdisjoint({Kind.NORMAL, Kind.TOKEN})
    text = override if override is not None else "" if is_flavour else facts.text
    if facts.is_extra_deck and Kind.RITUAL not in facts.kinds:
        text = _read_materials(draft, facts, text)
    if facts.game is Game.RUSH and facts.is_monster:
        draft.add_box(box, passages(box, facts.summoning_condition))
    if facts.game is Game.RUSH and override is None:
        if text not in ("", "None") and (Kind.EFFECT in facts.kinds or not facts.is_monster):
            draft.add_box(box, rush_passages(box))
    elif Kind.GEMINI in facts.kinds and (rule := _GEMINI_RULE.match(text)):
        draft.readings.append(Reading(rule[0][:-1].strip(), draft.status, "The Gemini rule."))
        draft.add_box(box, passages(box, text[rule.end() :].replace(BULLET, "")), _AWAKENED)
    else:
        draft.add_box(box, passages(box, text))
    if Kind.PENDULUM in facts.kinds:
        scale = Box(facts, is_pendulum=True)
        draft.add_box(scale, passages(scale, facts.pendulum_text))
    return draft.script()


def _read_materials(draft: Draft, facts: CardFacts, text: str) -> str:
    """Record the materials line, and return the text without it."""
    first, _, rest = text.partition("\n")
    for line in filter(None, (first, facts.materials)):
        try:
            meaning = read(materials, line, facts.name)
        except UnclearError:
            meaning = None
        if meaning:
            draft.summoning = replace(draft.summoning, materials=meaning)
            draft.readings.append(Reading(line, draft.status, f"{meaning}."))
            return rest if line == first else text.removeprefix(line)
    line = facts.materials or ("" if first.rstrip().endswith((".", ".)")) else first)
    if line:
        trouble = "These materials were not understood, so they cannot be used to Summon it."
        draft.readings.append(Reading(line, Status.UNSUPPORTED, trouble))
    return text.removeprefix(line)
