"""Sentences about a card's effects or its Summon: limits, oaths, rules and procedures."""

from dataclasses import replace
from typing import Any

from engine.effects.conditions import Condition
from engine.effects.nouns import Except, Group, Pick, Trait
from engine.effects.script import Limit
from engine.effects.statics import Lock
from engine.effects.steps import SpecialSummon, Steps
from engine.effects.trees import rewritten
from engine.effects.words import Method, Position, Who, Zone
from engine.text.meanings import (
    EquipOnly,
    FromHand,
    Procedure,
    Reach,
    Remark,
    Rider,
    Sentence,
    Several,
    SummonRule,
)
from engine.text.nouns import THIS_CARD, narrowed
from engine.text.parser import Rule
from engine.text.statics import excepting


def _rule(**changes: Any) -> SummonRule:
    return SummonRule(tuple(changes.items()))


# Limits and oaths

rider = Rule[Sentence]("rider").means(
    {
        r"\( you can only gain this effect once per turn . \)": Remark(),
        "neither player can activate card or effect in response to"
        " this card 's activation .": Rider(Reach.CARD, unanswerable=True),
    }
)
often = Rule[Limit]("often").means(
    {
        "once per turn": Limit(),
        "twice per turn": Limit(times=2),
        "thrice per turn": Limit(times=3),
        "once per duel": Limit(per_duel=True),
    }
)
which_effects = Rule[Reach]("which_effects").means(
    {
        "(this | the previous) effect": Reach.PREVIOUS,
        "each effect": Reach.ALL,
        "each of the following effect": Reach.FOLLOWING,
        "each of the (preceding | previous) effect": Reach.EARLIER,
    }
)
rider.reads("you can only use <which_effects> of <name> <often> .")(
    lambda reach, name, limit: Rider(reach, replace(limit, shared_as=f'"{name}"'), each=True)
)
rider.reads("you can only use 1 <name> effect per turn , and only once that turn .")(
    lambda name: Rider(Reach.ALL, Limit(f'any effect of "{name}"'))
)
rider.reads("you can only activate 1 <name> per turn .")(
    lambda name: Rider(Reach.CARD, Limit(f'activations of "{name}"', counts_negated=False))
)
rider.reads("you can only special summon <name> once per turn this way .")(
    lambda name: Rider(Reach.PREVIOUS, Limit(f'Summons of "{name}" this way'))
)
activation_of = Rule[Reach]("activation_of").means(
    {
        "[during] the turn you activate this card": Reach.CARD,
        "[during] the turn you activate this effect": Reach.PREVIOUS,
    }
)


@rider.reads("<lock> <activation_of> <exception>? .")
def _(what: Lock, reach: Reach, excluded: Trait | None) -> Sentence | None:
    return Rider(reach, oath=excepting(what, excluded)) if what.who is Who.YOU else None


@rider.reads("<lock> <exception> , <activation_of> .")
def _(what: Lock, excluded: Trait, reach: Reach) -> Sentence | None:
    return Rider(reach, oath=excepting(what, excluded)) if what.who is Who.YOU else None


rider.reads("if <condition> , you can activate this card from your hand .")(FromHand)
rider.reads("equip only to (a | an) <noun> .")(EquipOnly)
rider.reads(r"\( this card is always treated as (a | an) <name> card . \)")(Remark)
rider.reads(r"\( this card ('s name | ) is always treated as <name> . \)")(lambda _: Remark())

# Summoning

rider.means(
    {
        "[this card] cannot be normal summoned (/ | or) set .": _rule(normal=False),
        "[this card] cannot be special summoned .": _rule(special=False),
    }
)
rider.reads("you can ritual summon this card with [a | an | any] <noun> .")(lambda _: Remark())
rider.reads("you can only control 1 <name> .")(lambda _: _rule(unique=True))
rider.reads("you can only special summon <name> once per turn .")(
    lambda _: _rule(specials_per_turn=1)
)
rider.reads(r"requires <number> tribute to normal summon / set .")(lambda n: _rule(tributes=n))
rider.reads("you can maximum summon this card together with <name> and <name> .")(
    lambda *names: _rule(maximum_pieces=names)
)
rider.reads("cannot be used as [a | an] <methods> material .")(
    lambda how: _rule(not_material_for=how)
)

first = Rule[bool]("first").means({"first": True})
_NO_OTHER_WAY = "[[,] and cannot be special summoned by other ways]"


@rider.reads(f"must <first>? be <method> summoned {_NO_OTHER_WAY} .")
def _(only_first: bool | None, how: Method) -> Sentence | None:
    return None if how is Method.SPECIAL else _rule(first_by=how, only_that_way=not only_first)


summon_place = Rule[tuple[Zone, ...]]("summon_place")
summon_place.reads(r"\( from your <zones> \)", "from your <zones> face-up to your field")(
    lambda where: where
)
means = Rule[Steps]("means")
means.reads("[,] by <costs>")(lambda paid: paid)
proviso = Rule[Condition]("proviso")
proviso.reads("[,] (if | while) <condition>")(lambda test: test)


def _procedure(
    test: Condition | None, where: tuple[Zone, ...], how: Position | None, paid: Steps | None
) -> Procedure:
    # The card being Summoned cannot pay for itself.
    others = rewritten(
        paid or (), lambda p: narrowed(p, Except(THIS_CARD)) if isinstance(p, Pick) else p
    )
    return Procedure(test, others, SpecialSummon(Group(THIS_CARD, where), how))


rider.reads("<proviso>? [,] you can special summon this card <summon_place> <stance>? <means>? .")(
    _procedure
)


@rider.reads(
    f"must <first>? be special summoned <summon_place> <proviso>? <means>? {_NO_OTHER_WAY} ."
)
def _(
    only_first: bool | None, where: tuple[Zone, ...], test: Condition | None, paid: Steps | None
) -> Sentence:
    rule = _rule(first_by=Method.SPECIAL, only_that_way=not only_first, normal=False)
    return Several((rule, _procedure(test, where, None, paid)))
