"""Rarer events: positions, equips, LP, excavation, and several things at once."""

from dataclasses import replace

from engine.effects.conditions import Excavated, Exists, HostIn, On
from engine.effects.nouns import MONSTER, Among, FaceUp, Filter, Group, Role
from engine.effects.traits import EquippedTo
from engine.effects.words import Cause, Happening, Manner, Position, Who, Zone
from engine.text.conditions import ANYWHERE, Events, Subject, about, event
from engine.text.meanings import Lead
from engine.text.nouns import Place
from engine.text.sentences import lead_part

_GY = (Zone.GRAVEYARD,)
_THIS_MOVES = On(Happening.MOVE, Role.THIS)
_FACE_UP_IN_EXTRA_DECK = Exists(Group(Filter((FaceUp(), Among(Role.THIS))), (Zone.EXTRA,)))

event.means(
    {
        "this card is excavated from the deck and sent to the gy by a card effect": (
            replace(_THIS_MOVES, origins=(Zone.DECK,), destinations=_GY, provided=Excavated()),
        ),
        "this card is sent to (the | your) gy because the equipped monster is sent to the gy": (
            replace(_THIS_MOVES, destinations=_GY, causes=(Cause.RULE,), provided=HostIn(*_GY)),
        ),
        "[an xyz] material is detached from a monster on the field": (
            On(Happening.MOVE, manner=Manner.DETACH),
        ),
    }
)
event.reads("<player> (gain | gains) lp")(lambda who: (On(Happening.LIFE, None, who),))
event.reads("<player> (draw | draws) <someone>")(
    lambda who, kind: (
        (On(Happening.MOVE, None, who, manner=Manner.DRAW),) if not kind.traits else None
    )
)


@event.reads("this card is added <source>? to (the | your) extra deck face-up")
def _(start: Place | None) -> Events:
    side, where = start or ANYWHERE
    pattern = replace(_THIS_MOVES, player=side, origins=where, destinations=(Zone.EXTRA,))
    return (replace(pattern, provided=_FACE_UP_IN_EXTRA_DECK),)


@event.reads("<subject> (is | are) <participles> while equipped [to a monster]")
def _(who: Subject, patterns: Events) -> Events | None:
    found = tuple(about(who, replace(each, standing=(EquippedTo(),))) for each in patterns)
    return tuple(filter(None, found)) if all(found) else None


# Equips


@event.reads(
    "<someone> (is | becomes) equipped to this card", "this card becomes equipped with <someone>"
)
def _(kind: Filter) -> Events:
    return (On(Happening.EQUIP, kind, other=Role.THIS),)


# Battle positions


@event.reads(
    r"the battle position of <subject> is changed", "<subject> 's battle position is changed"
)
def _(who: Subject) -> Events | None:
    # A monster that was face-up may not be now, and the event does not say how it stood before.
    found = about(who, On(Happening.POSITION, details=(Position.ATTACK, Position.DEFENSE)))
    return (found,) if found and not found.standing else None


@event.reads("<someone> you control is flipped face-down")
def _(kind: Filter) -> Events | None:
    is_any = set(kind.traits) <= {FaceUp(), *MONSTER.traits}
    return (On(Happening.POSITION, None, Who.YOU, details=(Position.SET,)),) if is_any else None


# Several at once


def _together(count: int, patterns: Events) -> Events | None:
    return (replace(patterns[0], at_once=count),) if len(patterns) == 1 and count > 1 else None


@event.reads("<number> or more <noun> (is | are) <participles> at the same time")
def _(count: int, kind: Filter, patterns: Events) -> Events | None:
    found = about((kind, Who.BOTH, ()), patterns[0])
    return _together(count, (found, *patterns[1:])) if found else None


event.reads("<player> <summons> <number> or more <noun> at the same time")(
    lambda who, how, count, kind: _together(count, (On(Happening.SUMMON, kind, who, details=how),))
)


@lead_part.reads("each time <events>")
def _(patterns: Events) -> Lead:
    return Lead(patterns)
