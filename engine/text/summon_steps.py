"""Clauses that Summon."""

from dataclasses import replace

from engine.effects import steps
from engine.effects.nouns import (
    Cards,
    Filter,
    Group,
    Measuring,
    Trait,
)
from engine.effects.steps import (
    Step,
)
from engine.effects.words import Manner, Method, Position, Relation, Stat, Who, Zone
from engine.facts import CardFacts, Category, Kind
from engine.text.nouns import narrowed
from engine.text.parser import Rule
from engine.text.steps import step

stance = Rule[Position]("stance")
stance.reads("[,] in <position>")(lambda how: how)
linked = Rule[bool]("linked").means({"to your zone this card points to": True})


@step.reads("special summon <selection> [face-up] [to your field] <linked>? <stance>? <exception>?")
def _(cards: Cards, to_link: bool | None, how: Position | None, but: Trait | None) -> Step | None:
    chosen = narrowed(cards, but)
    return steps.SpecialSummon(chosen, how, bool(to_link)) if chosen else None


statline = Rule[CardFacts]("statline")


@statline.reads(r"\( <race> / <attribute> / level <number> / atk <number> / def <number> \)")
def _(race: str, attribute: str, level: int, atk: int, defense: int) -> CardFacts:
    return CardFacts(
        name="",
        category=Category.MONSTER,
        race=race,
        attribute=attribute,
        level=level,
        atk=atk,
        defense=defense,
    )


field_side = Rule[Who]("field_side")
field_side.reads("to <whose> field")(lambda who: None if who is Who.BOTH else who)


@step.reads("special summon <number> <name> <statline> <field_side>? <stance>?")
def _(count: int, name: str, line: CardFacts, side: Who | None, how: Position | None) -> Step:
    singular = name.removesuffix("s") if name.endswith("Tokens") else name
    token = replace(line, name=singular, kinds=frozenset({Kind.TOKEN}))
    return steps.SummonTokens(token, count, how, side or Who.YOU)


monster_kind = Rule[Kind]("monster_kind").means({"a normal": Kind.NORMAL, "an effect": Kind.EFFECT})
still_a_trap = Rule[bool]("still_a_trap").means(
    {
        r"[.] \( this card is also still a trap [card] [.] \)": True,
        r"[.] \( this card is not treated as a trap [card] [.] \)": False,
    }
)


@step.reads(
    "special summon this card <stance>? as <monster_kind> monster <statline> <still_a_trap>"
)
def _(how: Position | None, kind: Kind, line: CardFacts, is_trap: bool) -> Step:
    return steps.SummonAsMonster(replace(line, kinds=frozenset({kind})), how, is_trap)


@step.reads(
    "fusion summon (1 | a) <noun> from your extra deck [,] using <group> as [fusion] material",
    "fusion summon (1 | a) <noun> from your extra deck [,] using <group>",
    "fusion summon (1 | a) <noun> by send <group> to the gy as material",
)
def _(monster: Filter, materials: Group) -> Step | None:
    return steps.SummonWithMaterials(Method.FUSION, monster, materials) if materials.zones else None


@step.reads("fusion summon 1 <noun> from your extra deck , by banish <group> as [fusion] material")
def _(monster: Filter, materials: Group) -> Step | None:
    fusion = steps.SummonWithMaterials(Method.FUSION, monster, materials, Zone.BANISHED)
    return fusion if materials.zones else None


LevelTotal = tuple[bool, int | None]
"""Whether the total must be exact, and the Level that the text names, if it does."""

_ITS_LEVEL = "(its level | the level of (that | the) [ritual] monster [you ritual summon])"
level_total = Rule[LevelTotal]("level_total").means(
    {f"[exactly] equal {_ITS_LEVEL}": (True, None), f"equal or exceed {_ITS_LEVEL}": (False, None)}
)
level_total.reads("equal <number> or more")(lambda level: (False, level))
level_total.reads("(exactly equal | equal exactly) <number>")(lambda level: (True, level))

offering = Rule[tuple[Group, Manner]]("offering")
offering.reads("tribute <group>")(lambda among: (among, Manner.TRIBUTE))
offering.reads("send <group> to the gy")(lambda among: (among, Manner.MATERIAL))


@step.reads(
    "this card (is | can be) used to ritual summon [any] [1] <noun> ."
    " you must also <offering> whose total level <level_total>",
    "ritual summon 1 <noun> from your hand , by <offering> whose total level <level_total>",
)
def _(monster: Filter, offered: tuple[Group, Manner], total: LevelTotal) -> Step | None:
    (materials, manner), (exact, level) = offered, total
    if level is not None:
        monster = monster.plus(Measuring(Stat.LEVEL, Relation.EXACTLY, level))
    ritual = steps.SummonWithMaterials(
        Method.RITUAL, monster, materials, manner=manner, exact_levels=exact
    )
    return ritual if materials.zones else None
