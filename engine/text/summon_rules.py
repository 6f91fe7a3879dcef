"""Sentences that give a monster a way to be Summoned, take one away, or rename it."""

from dataclasses import replace

from engine.effects.conditions import Condition, Happened, Not, On
from engine.effects.inherent import (
    Alias,
    Barred,
    Contact,
    Inherent,
    NeverSet,
    OtherTributes,
    Overlay,
    SummonedWith,
    Unique,
)
from engine.effects.nouns import ANY_CARD, Filter, Group, Role, Trait
from engine.effects.script import Limit
from engine.effects.statics import NotMaterial
from engine.effects.words import ON_FIELD, Happening, Method, Who, Zone
from engine.text.conditions import Events, Methods
from engine.text.history import of_this
from engine.text.meanings import Continuous, Remark, Sentence, Several
from engine.text.nouns import named
from engine.text.parser import Rule
from engine.text.riders import NO_OTHER_WAY, by_own_text, rider, summon_rule


def _always(*rules: Inherent) -> Continuous:
    return Continuous(rules)


rider.means(
    {
        r'\( you do not use "Polymerization" . \)': Remark(),
        r"\( transfer its material to this card . \)": Remark(),
        r"\( xyz material attached to that monster also become xyz material on this"
        r" card . \)": Remark(),
        # No card that substitutes for a Fusion Material is modelled.
        "a fusion summon of this (card | monster) can only be (done | conducted) with the"
        " above fusion material [monster] .": Remark(),
        "[this card] cannot be normal set .": _always(NeverSet()),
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
    return _always(Alias(name, sum(more, where)))


rider.reads("there can only be 1 <noun> on the field .")(
    lambda kind: _always(Unique(kind, Who.BOTH))
)

# Restrictions

_CANNOT = "[this card] cannot be <summoned>"
rider.reads(f"{_CANNOT} <origin> .")(lambda how, where: _always(Barred(how, where)))
rider.reads(f"{_CANNOT} [,] unless <condition> .")(
    lambda how, test: Continuous((Barred(how),), Not(test))
)
rider.reads(f"{_CANNOT} .")(lambda how: None if Method.SPECIAL in how else _always(Barred(how)))
rider.reads(r"requires <number> tribute to normal summon \( cannot be normal set \) .")(
    lambda count: Several((summon_rule(tributes=count), _always(NeverSet())))
)


@rider.reads("you can only <method> summon <name> once per turn .")
def _(how: Method, name: str) -> Sentence | None:
    earlier = Happened((On(Happening.SUMMON, named(name), Who.YOU, details=how.family),))
    return None if how is Method.SPECIAL else Continuous((Barred(how.family),), earlier)


summoner = Rule[Filter]("summoner").means({"by [a] card effect": ANY_CARD})
summoner.reads("(with | by) [the effect of] <someone>")(lambda kind: kind)


@rider.reads(
    f"must <first>? be special summoned <summoner> {NO_OTHER_WAY} .",
    "[this card] (cannot be special summoned [,] except | can only be special summoned)"
    " <first>? <summoner> .",
)
def _(only_first: bool | None, source: Filter) -> Sentence:
    return Several((summon_rule(normal=False), _always(SummonedWith(source, bool(only_first)))))


rider.reads(
    f"must <first>? be special summoned (by | with) its own [pendulum] effect {NO_OTHER_WAY} ."
)(by_own_text)


@rider.reads("[this card] cannot be used <material_use> the turn it is <participles> .")
def _(how: Methods, patterns: Events) -> Sentence:
    return Continuous((NotMaterial(Role.THIS, how),), Happened(of_this(patterns)))


# Other ways

other_tributes = Rule[OtherTributes]("other_tributes").means(
    {
        "normal summon this card without tribute": OtherTributes(0),
        "normal summon (/ | or) set this card without tribute": OtherTributes(0, may_set=True),
    }
)
other_tributes.reads(
    "tribute summon this card (face-up | in [face-up] attack position) by tribute <number>"
    " <noun> [you control]",
    r"tribute <number> <noun> to tribute summon \( but not set \) this card",
)(OtherTributes)
other_tributes.reads("tribute summon this card by tribute <number> <noun> [you control]")(
    lambda count, kind: OtherTributes(count, kind, may_set=True)
)
weakening = Rule[int]("weakening")
weakening.reads("(, but | . if you do ,) its original atk becomes <number>")(lambda atk: atk)


@rider.reads("<proviso>? [,] you can <other_tributes> <weakening>? .")
def _(test: Condition | None, way: OtherTributes, atk: int | None) -> Sentence:
    return Continuous((replace(way, atk=atk),), test)


base = Rule[Filter]("overlay_base")


@base.reads("by using [a | an | 1] <group> as [the] [xyz] material <exception>?")
def _(among: Group, excluded: Trait | None) -> Filter | None:
    yours = (among.whose, among.zones) == (Who.YOU, ON_FIELD)
    return (among.filter.plus(excluded) if excluded else among.filter) if yours else None


rider.reads("you can also xyz summon this card <overlay_base> .")(
    lambda kind: _always(Overlay(kind))
)
rider.reads("once per turn , you can also xyz summon <name> <overlay_base> .")(
    lambda name, kind: _always(Overlay(kind, Limit(f'Summons of "{name}" this way')))
)

_ABOVE = "the above [face-up] (card | monster) (you control | from your [side of the] field)"
contact = Rule[Contact]("contact").means(
    {
        f"(shuffle | return) {_ABOVE} (into | to) the deck": Contact(Zone.DECK),
        f"banish {_ABOVE}": Contact(Zone.BANISHED),
        f"send {_ABOVE} to the gy": Contact(Zone.GRAVEYARD),
        f"tribute ({_ABOVE} | the above card)": Contact(Zone.GRAVEYARD, by_tribute=True),
    }
)
_BY_CONTACT = (
    r"special summoned (\( from your extra deck \) | from your extra deck [,]) by <contact>"
)


@rider.reads(f"must <first>? be {_BY_CONTACT} {NO_OTHER_WAY} .")
def _(only_first: bool | None, way: Contact) -> Sentence:
    return Several((by_own_text(only_first), _always(way)))


rider.means(
    {
        r"this card can be contact fusioned"
        r" [\( fusion summon by shuffle the above face-up monster from"
        r" your field into the owner 's deck as material \)] .": _always(
            Contact(Zone.DECK, Method.FUSION)
        )
    }
)
