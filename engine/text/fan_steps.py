"""The wording that Duelist Kingdom's own cards add to the language."""

from dataclasses import replace

from engine.effects.fan_steps import AlterSummon, CallTokens, DestroyPart, Ripened, RuinTerrain
from engine.effects.nouns import Cards, Filter, Group, Pick, Trait
from engine.effects.script import Part
from engine.effects.steps import Step
from engine.effects.traits import EquippedWith
from engine.effects.words import Position, Zone
from engine.facts import ALTERATIONS
from engine.text.nouns import named
from engine.text.parser import Rule
from engine.text.steps import step

alteration = Rule[str]("alteration").means({each.lower(): each for each in ALTERATIONS})


@step.reads("<alteration>? alter summon 1 <noun> [from your extra deck]")
def _(subtype: str | None, kind: Filter) -> Step:
    return AlterSummon(Pick(Group(kind, (Zone.EXTRA,))), subtype or "")


@step.reads("special summon <number> <name> <stance>?")
def _(count: int, name: str, position: Position | None) -> Step | None:
    singular = name.removesuffix("s")
    return CallTokens(singular, count, position) if singular.endswith("Token") else None


@step.reads("destroy 1 part of <selection>")
def _(cards: Cards) -> Step:
    return DestroyPart(cards)


step.means({"destroy 1 terrain": RuinTerrain()})

readiness = Rule[Trait]("readiness")
readiness.reads("with <number> or more <counter_word> counter")(
    lambda least, counter: Ripened(counter, least)
)
readiness.reads("equipped with <name>")(lambda name: EquippedWith(named(name)))

base = Rule[Part]("alter_base")
base.reads("<part>")(lambda one: one if one.most == 1 else None)


@base.reads("<part> <readiness>")
def _(one: Part, trait: Trait) -> Part | None:
    return replace(one, filter=one.filter.plus(trait)) if one.most == 1 else None
