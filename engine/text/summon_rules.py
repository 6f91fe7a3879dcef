"""Sentences that limit how a monster is Summoned, or rename it."""

from typing import Any

from engine.effects.conditions import Happened, Not, On
from engine.effects.inherent import (
    Alias,
    Barred,
    Disowns,
    Inherent,
    NeverSet,
    NoStandIns,
    SummonedWith,
    Unique,
)
from engine.effects.nouns import ANY_CARD, Filter, Role
from engine.effects.statics import NotMaterial
from engine.effects.words import Happening, Method, Who, Zone
from engine.text.conditions import Events, Methods
from engine.text.history import of_this
from engine.text.meanings import Continuous, Remark, Sentence, Several, SummonRule
from engine.text.nouns import named
from engine.text.parser import Rule
from engine.text.riders import rider


def always(*rules: Inherent) -> Continuous:
    return Continuous(rules)


def summon_rule(**changes: Any) -> SummonRule:
    return SummonRule(tuple(changes.items()))


rider.means(
    {
        "[this card | this monster] cannot be normal summoned (/ | or) set .": summon_rule(
            normal=False
        ),
        "[this card | this monster] cannot be special summoned .": summon_rule(special=False),
    }
)
rider.reads(
    "you can ritual summon this card with [a | an | any] <noun> .",
    "this (card | monster) can only be ritual summoned with the ritual spell card [,] <name> .",
)(lambda _: Remark())
rider.reads("you can only control 1 <noun> .")(lambda kind: Continuous((Unique(kind),)))
rider.reads("you can only special summon <name> once per turn .")(
    lambda _: summon_rule(specials_per_turn=1)
)
rider.reads(r"requires <number> tribute to normal summon / set .")(
    lambda n: summon_rule(tributes=n)
)
rider.reads("you can maximum summon this card together with <name> and <name> .")(
    lambda *names: summon_rule(maximum_pieces=names)
)
rider.reads("[this card] cannot be used <material_use> .")(
    lambda how: summon_rule(not_material_for=how)
)

first = Rule[bool]("first").means({"first": True})
NO_OTHER_WAY = "[[,] and cannot be special summoned by other ways]"


_THE_ABOVE = "with the above [fusion | xyz | synchro] material [monster]"
as_listed = Rule[bool]("as_listed").means({_THE_ABOVE: True})


@rider.reads(f"must <first>? be <method> summoned <as_listed>? {NO_OTHER_WAY} .")
def _(only_first: bool | None, how: Method, strictly: bool | None) -> Sentence | None:
    rule = summon_rule(first_by=how, only_that_way=not only_first)
    if how is Method.SPECIAL:
        return None
    return Several((rule, always(NoStandIns()))) if strictly else rule


def by_own_text(only_first: bool | None) -> Sentence:
    return summon_rule(first_by=Method.SPECIAL, only_that_way=not only_first, normal=False)


rider.means(
    {
        r'\( you do not use "Polymerization" . \)': Remark(),
        r"\( transfer its material to this card . \)": Remark(),
        r"\( xyz material attached to that monster also become xyz material on this"
        r" card . \)": Remark(),
        "a fusion summon of this (card | monster) can only be (done | conducted) with the"
        " above fusion material [monster] .": always(NoStandIns()),
        r"[this card] cannot be normal summoned \( but can be normal set \) .": always(
            Barred(Method.NORMAL.family)
        ),
        "[this card] cannot be normal or special summoned .": Several(
            (summon_rule(special=False), always(Barred(Method.NORMAL.family)))
        ),
        "[this card] cannot be normal set .": always(NeverSet()),
    }
)

# Names and numbers of copies

abode = Rule[tuple[Zone, ...]]("abode")
abode.reads("(on | in) (the | your) <zone>", "<zone>")(lambda where: where)
further_abode = Rule[tuple[Zone, ...]]("further_abode")
further_abode.reads("(, | [,] or) <abode>")(lambda where: where)


@rider.reads(
    "this card 's name (becomes | is treated as) <name> while [it is] [face-up] <abode>"
    " <further_abode>* ."
)
def _(name: str, where: tuple[Zone, ...], more: tuple[tuple[Zone, ...], ...]) -> Sentence:
    return always(Alias(name, sum(more, where)))


rider.reads(r"\( this card is not treated as (a | an) <name> card . \)")(
    lambda name: always(Disowns(name))
)
rider.reads("there can only be 1 <noun> on the field .")(
    lambda kind: always(Unique(kind, Who.BOTH))
)

# Restrictions

_CANNOT = "[this card] cannot be <summoned>"
rider.reads(f"{_CANNOT} <origin> .")(lambda how, where: always(Barred(how, where)))
rider.reads(f"{_CANNOT} [,] unless <condition> .")(
    lambda how, test: Continuous((Barred(how),), Not(test))
)
rider.reads(f"{_CANNOT} [,] (if | while) <condition> .")(
    lambda how, test: Continuous((Barred(how),), test)
)
rider.reads(f"{_CANNOT} <origin> [,] unless <condition> .")(
    lambda how, where, test: Continuous((Barred(how, where),), Not(test))
)
rider.reads(f"{_CANNOT} <origin> the turn (it | this card) was <participles> .")(
    lambda how, where, patterns: Continuous((Barred(how, where),), Happened(of_this(patterns)))
)
rider.reads(f"{_CANNOT} .")(lambda how: None if Method.SPECIAL in how else always(Barred(how)))


rider.reads(r"requires <number> tribute to normal summon \( cannot be normal set \) .")(
    lambda count: Several((summon_rule(tributes=count), always(NeverSet())))
)


@rider.reads("you can only <method> summon <name> once per turn .")
def _(how: Method, name: str) -> Sentence | None:
    earlier = Happened((On(Happening.SUMMON, named(name), Who.YOU, details=how.family),))
    return None if how is Method.SPECIAL else Continuous((Barred(how.family),), earlier)


summoner = Rule[Filter]("summoner").means({"by [a] card effect": ANY_CARD})
summoner.reads("(with | by) [the effect of] <someone>", "(with | by) <someone> 's effect")(
    lambda kind: kind
)


@rider.reads(
    f"must <first>? be special summoned <summoner> {NO_OTHER_WAY} .",
    "[this card] can only be special summoned <first>? <summoner> .",
)
def _(only_first: bool | None, source: Filter) -> Sentence:
    return Several((summon_rule(normal=False), always(SummonedWith(source, bool(only_first)))))


rider.reads("[this card] cannot be special summoned [,] except <summoner> .")(
    lambda source: always(SummonedWith(source, False))
)
rider.reads(
    f"must <first>? be special summoned (by | with) its own [pendulum] effect {NO_OTHER_WAY} ."
)(by_own_text)


@rider.reads("[this card] cannot be used <material_use> the turn it (is | was) <participles> .")
def _(how: Methods, patterns: Events) -> Sentence:
    return Continuous((NotMaterial(Role.THIS, how),), Happened(of_this(patterns)))
