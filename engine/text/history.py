"""Clauses about what has happened this turn."""

from dataclasses import replace

from engine.effects.conditions import (
    CARD_ACTIVATION,
    AllOf,
    Condition,
    During,
    Happened,
    Not,
    On,
)
from engine.effects.nouns import (
    Filter,
    Role,
)
from engine.effects.words import (
    MAIN_PHASES,
    Cause,
    Happening,
    Manner,
    Method,
    Who,
    Zone,
)
from engine.text.blames import Blame, blamed
from engine.text.conditions import (
    Events,
    Methods,
    Subject,
    about,
    fact,
    period,
)
from engine.text.parser import Rule
from engine.text.situations import this_in


def of_this(patterns: Events) -> Events:
    return tuple(replace(each, subject=Role.THIS) for each in patterns)


summoned = Rule[Methods]("summoned")
summoned.reads("<methods>? summoned")(lambda how: how or tuple(Method))
summoned.reads("<methods> summoned or <methods> summoned")(lambda first, second: first + second)

deed = Rule[On]("deed").means(
    {
        "activated any effect": On(Happening.ACTIVATE),
        "(declared an attack | attacked)": On(Happening.ATTACK),
        "taken damage": On(Happening.DAMAGE),
    }
)
deed.reads("<summoned> [any] <noun>? <origin>?", "<summoned> <someone> <origin>?")(
    lambda how, kind, where: On(Happening.SUMMON, kind, origins=where or (), details=how)
)
deed.reads("activated <someone>")(
    lambda kind: On(Happening.ACTIVATE, kind, details=(CARD_ACTIVATION,))
)
deed.reads("activated the effect of <someone>")(lambda kind: On(Happening.ACTIVATE, kind))


@deed.reads("<summoned> this card [in attack position] <origin>?")
def _(how: Methods, where: tuple[Zone, ...] | None) -> On:
    return On(Happening.SUMMON, Role.THIS, origins=where or (), details=how)


record = Rule[Condition]("record")
record.reads("<player> [have | has] <deed>")(lambda who, did: Happened((replace(did, player=who),)))
record.reads("<player> (have | has) not [yet] <deed>")(
    lambda who, did: Not(Happened((replace(did, player=who),)))
)


@record.reads("<player> [have | has] <summoned> <number> or more <noun>")
def _(who: Who, how: Methods, times: int, kind: Filter) -> Condition:
    return Happened((On(Happening.SUMMON, kind, who, details=how),), times)


@record.reads("<subject> (was | were | has been) <participles>")
def _(who: Subject, patterns: Events) -> Condition | None:
    found = tuple(filter(None, (about(who, each) for each in patterns)))
    return Happened(found) if len(found) == len(patterns) else None


record.means(
    {
        "this card was activated": Happened(
            (On(Happening.ACTIVATE, Role.THIS, details=(CARD_ACTIVATION,)),)
        ),
        "this card destroyed (a | an opponent 's) monster by battle": Happened(
            (On(Happening.BATTLE_WON, Role.THIS),)
        ),
    }
)
fact.reads("<record> [during] this turn")(lambda test: test)
period.reads("(the | a) turn [that | in which] <record>")(lambda test: test)
period.reads("your main phase [that | in which] <record>")(
    lambda test: AllOf((During(MAIN_PHASES, Who.YOU), test))
)
fact.means(
    {
        "you have not drawn a card during (this | the) main phase": Not(
            Happened(
                (On(Happening.MOVE, None, Who.YOU, manner=Manner.DRAW, causes=(Cause.EFFECT,)),)
            )
        ),
    }
)


@fact.reads(
    "this card is in (the | your) gy because it was sent there <origin>? <blames>? this turn"
)
def _(where: tuple[Zone, ...] | None, why: tuple[Blame, ...] | None) -> Condition | None:
    patterns = blamed(On(Happening.MOVE, Role.THIS, origins=where or ()), why)
    return AllOf((this_in(Zone.GRAVEYARD), Happened(patterns))) if patterns else None


@fact.reads("this card is in (the | your) gy because it was <participles> and sent there this turn")
def _(patterns: Events) -> Condition:
    return AllOf((this_in(Zone.GRAVEYARD), Happened(of_this(patterns))))
