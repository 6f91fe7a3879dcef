"""What follows a noun: its stats, its text and its history."""

from dataclasses import replace

from engine.effects import traits
from engine.effects.conditions import On
from engine.effects.nouns import (
    ANY_CARD,
    Amount,
    Cards,
    Except,
    FaceUp,
    Filter,
    Having,
    InArchetype,
    Measuring,
    Quantity,
    StatOf,
    SummonedBy,
    Trait,
)
from engine.effects.traits import Mark, Marked, Underwent
from engine.effects.words import Aspect, Happening, Method, Relation, Stat, Zone
from engine.text.blames import Blame, blamed
from engine.text.conditions import Events
from engine.text.nouns import (
    Traits,
    any_of,
    as_printed,
    detail,
    measurement,
    named,
    one_of_values,
)
from engine.text.parser import Rule

comparative = Rule[Relation]("comparative").means(
    {
        "(less | lower)": Relation.BELOW,
        "(more | higher | greater)": Relation.ABOVE,
        "equal or (less | lower)": Relation.AT_MOST,
        "equal or (more | higher | greater)": Relation.AT_LEAST,
    }
)
comparison = Rule[Relation]("comparison").means(
    {
        "equal to": Relation.EXACTLY,
        "((less | lower) than or equal to | equal to or (less | lower) than)": Relation.AT_MOST,
        "((more | higher | greater) than or equal to"
        " | equal to or (more | higher | greater) than)": Relation.AT_LEAST,
    }
)
comparison.reads("<comparative> than")(lambda relation: relation)

Gauge = tuple[Stat, bool]
"""A stat, and whether its original value is meant."""
gauge = Rule[Gauge]("gauge")
gauge.reads("[current] <original>? <stat>")(lambda printed, which: (which, bool(printed)))

yardstick = Rule[Amount | Cards]("yardstick")
yardstick.reads("<amount>", "<number>", "<role> ['s]", "that of <role>")(lambda it: it)


def _measured(what: Gauge, relation: Relation, against: Amount | Cards) -> Traits:
    """In "less ATK than this card", the other card's same stat is meant."""
    amount = against if isinstance(against, int | Quantity) else StatOf(what[0], against)
    return (Measuring(what[0], relation, amount, what[1]),)


measurement.reads("<number> <relation>? <gauge>")(
    lambda value, bound, what: _measured(what, bound or Relation.EXACTLY, value)
)
measurement.reads("<number> <gauge> <relation>")(lambda n, what, bound: _measured(what, bound, n))
measurement.reads("[a | an] <gauge> of <number> <relation>?")(
    lambda what, value, bound: _measured(what, bound or Relation.EXACTLY, value)
)
measurement.reads("[a | an] <gauge> <comparison> <yardstick>")(_measured)
measurement.reads("[a | an] <comparative> <gauge> than <yardstick>")(
    lambda relation, what, against: _measured(what, relation, against)
)
measurement.reads("<comparative> than <number> <gauge>")(
    lambda relation, value, what: _measured(what, relation, value)
)
measurement.reads("a level from <number> to <number>")(
    lambda low, high: (
        Measuring(Stat.LEVEL, Relation.AT_LEAST, low),
        Measuring(Stat.LEVEL, Relation.AT_MOST, high),
    )
)
measurement.reads("<numbers> <stat>")(lambda values, which: (one_of_values(which, values),))
measurement.means({"a level": (Measuring(Stat.LEVEL, Relation.AT_LEAST, 1),)})


def _either_stat(printed: bool | None, relation: Relation, value: Amount) -> Traits:
    tests = (Measuring(each, relation, value, bool(printed)) for each in (Stat.ATK, Stat.DEF))
    return (any_of(*(Filter((test,)) for test in tests)),)


measurement.reads("<number> <relation>? <original>? atk (or | and / or) def")(
    lambda value, bound, printed: _either_stat(printed, bound or Relation.EXACTLY, value)
)
measurement.reads("[an] <original>? atk or def of <number> <relation>?")(
    lambda printed, value, bound: _either_stat(printed, bound or Relation.EXACTLY, value)
)


@measurement.reads("<number> <original>? atk (and | /) def")
def _(value: int, printed: bool | None) -> Traits:
    stats = (Stat.ATK, Stat.DEF)
    return tuple(Measuring(each, Relation.EXACTLY, value, bool(printed)) for each in stats)


@measurement.reads("<names> in (its | their) original (name | card name)")
def _(names: tuple[str, ...]) -> Traits:
    return (any_of(*(Filter((traits.Originally(Filter((InArchetype(n),))),)) for n in names)),)


names = Rule[tuple[str, ...]]("names")
names.reads("<name> <listed_name>* <last_name>?")(
    lambda first, more, last: (first, *more, last) if last else None if more else (first,)
)


detail.reads("whose original name is <names>")(
    lambda names: (traits.Originally(Filter((any_of(*map(named, names)),))),)
)
detail.reads("whose original type (is | was) <race>")(
    lambda value: (traits.Originally(Filter((Having(Aspect.RACE, value),))),)
)
detail.reads("whose original attribute (is | was) <attribute>")(
    lambda value: (traits.Originally(Filter((Having(Aspect.ATTRIBUTE, value),))),)
)


@detail.reads("that (was | were) originally [a | an] <quality> <quality>? [monster]")
def _(*qualities: Trait | None) -> Traits | None:
    kind = Filter(tuple(filter(None, qualities)))
    return (traits.Originally(kind),) if all(isinstance(t, Having) for t in kind.traits) else None


measurement.reads("(a | an) <counter_word> counter [on it]")(lambda kind: (traits.Bearing(kind),))

_WITH = "(with | that has | that have)"
detail.reads(f"{_WITH} <measurement>")(lambda found: found)
detail.reads(f"{_WITH} <measurement> (and | /) <measurement>")(lambda first, second: first + second)
detail.reads("whose <gauge> (is | are) <comparison> <yardstick>")(_measured)
detail.reads("whose <gauge> equals <amount>")(
    lambda what, value: _measured(what, Relation.EXACTLY, value)
)
detail.reads("whose <gauge> (is | are) <number> <relation>?")(
    lambda what, value, bound: _measured(what, bound or Relation.EXACTLY, value)
)
_ITS_ORIGINAL = "(its | their) original atk"
_SUMMONABLE = Marked(Mark.NORMAL_SUMMONABLE)
detail.means(
    {
        "whose atk equals (its | their) own def": (Marked(Mark.EQUAL_STATS),),
        f"whose [current] atk is different from {_ITS_ORIGINAL}": (Marked(Mark.ATK_CHANGED),),
        f"whose [current] atk is higher than {_ITS_ORIGINAL}": (Marked(Mark.ATK_RAISED),),
        f"whose [current] atk is lower than {_ITS_ORIGINAL}": (Marked(Mark.ATK_LOWERED),),
        f"{_WITH} [xyz] material": (Marked(Mark.HAS_MATERIAL),),
        f"{_WITH} no [xyz] material": (Except(Filter((Marked(Mark.HAS_MATERIAL),))),),
        "that can be normal summoned / set": (_SUMMONABLE,),
        "that cannot be normal summoned / set": (Except(Filter((_SUMMONABLE,))),),
        "[that (was | were)] special summoned from the extra deck": (Marked(Mark.FROM_EXTRA_DECK),),
        "in maximum mode": (SummonedBy((Method.MAXIMUM,)),),
    }
)
detail.reads("that (was | were) <methods> summoned")(lambda how: (SummonedBy(how),))
detail.reads("that you can place (a | an) <counter_word> counter on")(
    lambda kind: (FaceUp(), traits.Holding(kind))
)
detail.reads("that (is | are) <name> or (mentions | mention) it")(
    lambda name: (any_of(named(name), Filter((traits.Mentions(name),))),)
)
detail.reads(
    "that (mentions | lists) (a | an) <name> (monster | tuner) as [a] [fusion | synchro] material"
)(lambda name: (traits.ListsArchetype(name),))
_ATTACKED = Underwent((On(Happening.ATTACK),))
detail.means(
    {
        "that (attacked | declared an attack) this turn": (_ATTACKED,),
        "that did not (attack | declare an attack) this turn": (Except(Filter((_ATTACKED,))),),
    }
)
detail.reads("[that (is | are)] equipped with [a | an] <plain_noun>")(
    lambda kind: (traits.EquippedWith(as_printed(kind)),)
)
detail.reads("that (is | are) not [a | an] <plain_noun>")(lambda kind: (Except(kind),))
as_material = Rule[bool]("as_material").means({"as [fusion | synchro] material": True})


@detail.reads(
    "that (mentions | mention | lists) <name> <as_material>?",
    "that specifically lists [the card] <name> <as_material>? in its text",
    "that mentions <name> <as_material>? in its text",
)
def _(name: str, only_materials: bool | None) -> Traits:
    return (traits.Mentions(name, bool(only_materials)),)


@detail.reads("that (mentions | mention) <name> or <name> <as_material>?")
def _(first: str, second: str, only_materials: bool | None) -> Traits:
    each = (traits.Mentions(name, bool(only_materials)) for name in (first, second))
    return (any_of(*(Filter((trait,)) for trait in each)),)


@detail.reads(
    "that (was | were) <participles> [and sent there | there] [during] this turn",
)
def _underwent(patterns: Events) -> Traits:
    return (Underwent(tuple(replace(each, subject=ANY_CARD) for each in patterns)),)


@detail.reads("that (was | were) sent there <origin>? <blames>? this turn")
def _(where: tuple[Zone, ...] | None, why: tuple[Blame, ...] | None) -> Traits | None:
    patterns = blamed(On(Happening.MOVE, origins=where or ()), why)
    return _underwent(patterns) if patterns else None
