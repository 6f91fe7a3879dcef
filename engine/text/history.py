"""Clauses about what has happened this turn, or to this card before that."""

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
from engine.effects.memory import Since
from engine.effects.nouns import (
    Filter,
    Group,
    Role,
)
from engine.effects.words import (
    MAIN_PHASES,
    Cause,
    Happening,
    Manner,
    Method,
    Phase,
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
from engine.text.meanings import Lead
from engine.text.parser import Rule
from engine.text.sentences import lead_part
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
        "taken damage": On(Happening.DAMAGE, causes=(Cause.BATTLE, Cause.EFFECT)),
    }
)
deed.reads("<summoned> [any] <noun>? <origin>?", "<summoned> <someone> <origin>?")(
    lambda how, kind, where: On(Happening.SUMMON, kind, origins=where or (), details=how)
)


@deed.reads("<summoned> this card [in attack position] <origin>?")
def _(how: Methods, where: tuple[Zone, ...] | None) -> On:
    return On(Happening.SUMMON, Role.THIS, origins=where or (), details=how)


record = Rule[Condition]("record")
record.reads("<player> (have | has) not [yet] activated <activated>")(
    lambda who, patterns: Not(Happened(tuple(replace(each, player=who) for each in patterns)))
)
record.reads("<player> [have | has] <deed>")(lambda who, did: Happened((replace(did, player=who),)))
record.reads("<player> (have | has) not [yet] <deed>")(
    lambda who, did: Not(Happened((replace(did, player=who),)))
)


@record.reads("<player> [have | has] <summoned> <number> or more <noun>")
def _(who: Who, how: Methods, times: int, kind: Filter) -> Condition:
    return Happened((On(Happening.SUMMON, kind, who, details=how),), times)


@record.reads("<number> or more <group> (were | have been) <participles>")
def _(times: int, among: Group, patterns: Events) -> Condition | None:
    who = (among.filter, among.whose if among.zones else Who.BOTH, among.zones)
    found = tuple(filter(None, (about(who, each) for each in patterns)))
    return Happened(found, times) if len(found) == len(patterns) else None


record.reads("<number> or more attacks have been declared")(
    lambda times: Happened((On(Happening.ATTACK),), times)
)
record.reads("<player> (took | have taken | has taken) <damage>")(
    lambda who, why: Happened((On(Happening.DAMAGE, None, who, causes=why),))
)


@record.reads("<subject> (was | were | has been) <participles>")
def _(who: Subject, patterns: Events) -> Condition | None:
    found = tuple(filter(None, (about(who, each) for each in patterns)))
    return Happened(found) if len(found) == len(patterns) else None


record.means(
    {
        "this card was activated": Happened(
            (On(Happening.ACTIVATE, Role.THIS, details=(CARD_ACTIVATION,)),)
        ),
        "this card inflicted battle damage to your opponent": Happened(
            (On(Happening.DAMAGE, Role.THIS, Who.OPPONENT, causes=(Cause.BATTLE,)),)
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


def _sent_from(where: tuple[Zone, ...] | None) -> On:
    return On(Happening.MOVE, Role.THIS, origins=where or (), destinations=(Zone.GRAVEYARD,))


@fact.reads(
    "this card is in (the | your) gy because it was sent there <origin>? <blames>? this turn"
)
def _(where: tuple[Zone, ...] | None, why: tuple[Blame, ...] | None) -> Condition | None:
    patterns = blamed(_sent_from(where), why)
    return AllOf((this_in(Zone.GRAVEYARD), Happened(patterns))) if patterns else None


@fact.reads("this card is in (the | your) gy because it was <participles> and sent there this turn")
def _(patterns: Events) -> Condition:
    return AllOf((this_in(Zone.GRAVEYARD), Happened(of_this(patterns))))


@fact.reads("this card is in the gy because <this> was sent there <origin>? <blames>? this turn")
def _(
    this: Filter, where: tuple[Zone, ...] | None, why: tuple[Blame, ...] | None
) -> Condition | None:
    sent = about((this, Who.BOTH, ()), On(Happening.MOVE, origins=where or ()))
    patterns = sent and blamed(sent, why)
    return AllOf((this_in(Zone.GRAVEYARD), Happened(patterns))) if patterns else None


fact.means(
    {
        "this card is currently banished , and was banished this turn": AllOf(
            (this_in(Zone.BANISHED), Happened((On(Happening.MOVE, Role.THIS),)))
        ),
    }
)

# Earlier turns

wait = Rule[tuple[Who, tuple[int, ...]]]("wait").means(
    {
        "your next standby phase": (Who.YOU, (1, 2)),
        "(the next standby phase | the standby phase of the [next] turn)": (Who.BOTH, (1,)),
    }
)


@lead_part.reads("during <wait> after <subject> was <participles>")
def _(when: tuple[Who, tuple[int, ...]], who: Subject, patterns: Events) -> Lead | None:
    found = tuple(filter(None, (about(who, each) for each in patterns)))
    if len(found) < len(patterns) or any(
        (each.happening, each.subject) != (Happening.MOVE, Role.THIS) for each in found
    ):
        return None
    zones = (zone for each in found for zone in each.destinations or (Zone.GRAVEYARD,))
    here = this_in(*dict.fromkeys(zones))
    return Lead(conditions=(During((Phase.STANDBY,), when[0]), here, Since(found, when[1])))


lead_part.means(
    {
        "if this card is banished , during the standby phase of the next turn": Lead(
            conditions=(
                During((Phase.STANDBY,)),
                this_in(Zone.BANISHED),
                Since((On(Happening.MOVE, Role.THIS),), (1,)),
            )
        )
    }
)
last_turn = Rule[tuple[int, ...]]("last_turn").means({"last turn": (1,)})


@fact.reads(
    "this card is in (the | your) gy (because it | and) was sent there <origin>? <blames>?"
    " <last_turn>?"
)
def _(
    where: tuple[Zone, ...] | None, why: tuple[Blame, ...] | None, turns: tuple[int, ...] | None
) -> Condition | None:
    patterns = blamed(_sent_from(where), why)
    return AllOf((this_in(Zone.GRAVEYARD), Since(patterns, turns or ()))) if patterns else None
