"""Clauses that name an event."""

from dataclasses import replace
from functools import partial
from itertools import chain

from engine.effects.conditions import (
    DIRECTLY,
    Condition,
    On,
)
from engine.effects.nouns import (
    MONSTER,
    Except,
    FaceUp,
    Filter,
    OfKind,
    Role,
    Trait,
)
from engine.effects.words import (
    ON_FIELD,
    Cause,
    Happening,
    Manner,
    Method,
    Relation,
    Who,
    Zone,
)
from engine.text.blames import Blame, blamed, is_standing
from engine.text.nouns import THIS_CARD, Place, Site, named, sited
from engine.text.parser import Rule

Events = tuple[On, ...]
Methods = tuple[Method, ...]
Subject = tuple[Role | Filter, Who, tuple[Zone, ...]]

# Events

further_method = Rule[Method]("further_method")
further_method.reads("(, | [,] or | /) <method>")(lambda how: how)
methods = Rule[Methods]("methods")
methods.reads("<method> <further_method>*")(
    lambda first, more: tuple(each for how in (first, *more) for each in how.family)
)

origin = Rule[tuple[Zone, ...]]("origin")
origin.reads("from (the | your) <zones>")(lambda where: where)
origin.means({"from (either | any) gy": (Zone.GRAVEYARD,)})

source = Rule[Place]("source").means({"from (either | any) gy": (Who.BOTH, (Zone.GRAVEYARD,))})
source.reads("from the <zones>")(lambda where: (Who.BOTH, where))
source.reads("[directly] from <whose> <zones>")(lambda who, where: (who, where))
source.reads("from its owner 's <zones>")(lambda where: (Who.YOU, where))
ANYWHERE: Place = (Who.BOTH, ())

_GY = (Zone.GRAVEYARD,)
participle = Rule[On]("participle").means(
    {
        "flipped face-up": On(Happening.FLIP),
        "removed from the field": On(Happening.MOVE, origins=ON_FIELD),
        "destroyed": On(Happening.MOVE, manner=Manner.DESTROY),
        "destroyed on the field": On(Happening.MOVE, origins=ON_FIELD, manner=Manner.DESTROY),
        "tributed": On(Happening.MOVE, manner=Manner.TRIBUTE),
        "discarded [from (your | the) hand]": On(Happening.MOVE, manner=Manner.DISCARD),
        "discarded [from (your | the) hand] to the gy": On(
            Happening.MOVE, manner=Manner.DISCARD, destinations=_GY
        ),
        "detached from an xyz monster": On(Happening.MOVE, manner=Manner.DETACH),
        "(targeted for an attack | selected as an attack target)": On(Happening.ATTACKED),
    }
)


openly = Rule[tuple[Trait, ...]]("openly").means({"face-up": (FaceUp(),)})


@participle.reads("<methods>? summoned <openly>? <source>?")
def _(how: Methods | None, shown: tuple[Trait, ...] | None, start: Place | None) -> On:
    who, where = start or ANYWHERE
    pattern = On(Happening.SUMMON, details=how or tuple(Method), origins=where, owner=who)
    return replace(pattern, standing=shown or ())


participle.reads("changed to <position>")(lambda how: On(Happening.POSITION, details=(how,)))

participle.reads("destroyed in (a | the) <zone>")(
    lambda where: On(Happening.MOVE, origins=where, manner=Manner.DESTROY)
)

goal = Rule[Place]("goal")
goal.reads("(to | into) (the | its owner 's | the owner 's) <zones>")(
    lambda where: (Who.BOTH, where)
)
goal.reads("(to | into) <whose> <zones>")(lambda who, where: (who, where))
carried = Rule[tuple[Zone, ...]]("carried").means(
    {
        "sent": _GY,
        "added": (Zone.HAND,),
        "returned": (Zone.HAND, Zone.DECK, Zone.EXTRA),
        "shuffled": (Zone.DECK, Zone.EXTRA),
    }
)
route_of = Rule[On]("route_of")


@route_of.reads("<carried> <source>? <goal>")
def moved(reach: tuple[Zone, ...], start: Place | None, end: Place) -> On | None:
    side, where = start or ANYWHERE
    if not set(end[1]) <= set(reach):
        return None
    return On(Happening.MOVE, None, side, where, end[1], owner=end[0])


route_of.reads("<carried> <goal> <source>")(lambda reach, end, start: moved(reach, start, end))
route_of.reads("banished <source>?")(
    lambda start: moved((Zone.BANISHED,), start, (Who.BOTH, (Zone.BANISHED,)))
)
participle.reads("<route_of>")(lambda way: way)


Purpose = tuple[Methods, Filter | None]
_WITH_MATERIALS = (Method.FUSION, Method.SYNCHRO, Method.XYZ, Method.LINK)
purpose = Rule[Purpose]("purpose")
product = Rule[Filter]("product")
product.reads("of [a | an] <noun>")(lambda kind: kind)
purpose.reads("[as [a] material] for (a | an | the) <methods> summon <product>?")(lambda *it: it)


@purpose.reads("as [a] material for (a | an) <noun>")
def _(kind: Filter) -> Purpose:
    stated = [str(each.kind) for each in kind.traits if isinstance(each, OfKind)]
    return tuple(how for how in _WITH_MATERIALS if how in stated) or _WITH_MATERIALS, kind


purpose.reads("as [a] <methods> material [monster]")(lambda how: (how, None))
purpose.reads("as [a] <methods> material [monster] for (a | an | the) <method> summon <product>?")(
    lambda how, _, kind: (how, kind)
)
purpose.reads("as [a] <methods> material for (a | an) <noun>")(lambda *it: it)


def _for(way: On, why: Purpose) -> On:
    return replace(way, details=why[0], other=why[1])


participle.reads("<route_of> <purpose>")(_for)


participle.reads("used <purpose> [,] and <route_of>")(lambda why, way: _for(way, why))
participle.reads("tributed <purpose>")(
    lambda why: On(Happening.MOVE, manner=Manner.TRIBUTE, details=why[0], other=why[1])
)


explained = Rule[Events]("explained")
explained.reads("<participle> <blames>?")(blamed)


@explained.reads(
    "<participle> <blames>? and sent to (the | your) gy",
    "<participle> and sent to (the | your) gy <blames>",
)
def _(pattern: On, found: tuple[Blame, ...] | None) -> Events | None:
    is_open = pattern.manner is not None and not pattern.destinations
    return blamed(replace(pattern, destinations=_GY), found) if is_open else None


explained.reads("used <purpose> [,] and sent to the gy or banished")(
    lambda why: (_for(On(Happening.MOVE, destinations=(*_GY, Zone.BANISHED)), why),)
)


@explained.reads("<participle> [,] except <blames>")
def _(pattern: On, found: tuple[Blame, ...]) -> Events | None:
    excluded = blamed(On(pattern.happening), found) or ()
    return (replace(pattern, unless=excluded[0]),) if len(excluded) == 1 else None


@explained.reads("<participle> <blames> [,] except [by] <name> <or_by_battle>?")
def _(
    pattern: On, found: tuple[Blame, ...], name: str, battle: tuple[Blame, ...] | None
) -> Events | None:
    if found != (Blame((Cause.EFFECT,)),) or not battle:
        return None  # Without the "or", the name could be of the card moved.
    return blamed(
        replace(pattern, unless=On(pattern.happening, causes=(Cause.EFFECT,), other=named(name))),
        found + battle,
    )


Rule[tuple[Blame, ...]]("or_by_battle").means({", or by battle": (Blame((Cause.BATTLE,)),)})


@explained.reads("<participle> [,] except (by being | when) destroyed <causes>?")
def _(pattern: On, why: tuple[Cause, ...] | None) -> Events:
    return (replace(pattern, unless=On(Happening.MOVE, manner=Manner.DESTROY, causes=why or ())),)


@explained.reads("<participle> [,] except by drawing it")
def _(pattern: On) -> Events:
    return (replace(pattern, unless=On(Happening.MOVE, manner=Manner.DRAW)),)


@explained.reads("<participle> [,] except <origin>")
def _(pattern: On, where: tuple[Zone, ...]) -> Events:
    return (replace(pattern, unless=On(pattern.happening, origins=where)),)


participles = Rule[Events]("participles")
participles.reads("<explained>")(lambda found: found)


@participles.reads("<participle> , or <participle> , <blames>")
def _(first: On, second: On, found: tuple[Blame, ...]) -> Events | None:
    both = blamed(first, found), blamed(second, found)
    return both[0] + both[1] if both[0] and both[1] else None


@participles.reads("<explained> [,] or <participles>")
def _(first: Events, more: Events) -> Events | None:
    last = more[-1]
    if not (first[0].happening is last.happening is Happening.MOVE) or first[0].causes:
        return first + more
    if last.agent is Who.OPPONENT and len(first) == len(more) == 1:
        # "Destroyed or banished by an opponent's card effect": neither is theirs by itself.
        return replace(first[0], causes=last.causes, agent=last.agent, other=last.other), last
    # In "Tributed or destroyed by a card effect" it is unclear how far the cause reaches.
    return None if last.causes else first + more


_DESTROYS = "destroys (a | 1 | (an | your) opponent 's) monster"
_BY_BATTLE = "(by | in | as a result of) battle"
_SENDS_IT = "and sends it to the gy"
predicate = Rule[Events]("predicate").means(
    {
        "declares a direct attack": (On(Happening.ATTACK, details=(DIRECTLY,)),),
        "declares an attack": (On(Happening.ATTACK),),
        f"{_DESTROYS} {_BY_BATTLE}": (On(Happening.BATTLE_WON),),
        f"{_DESTROYS} ({_BY_BATTLE} {_SENDS_IT} | {_SENDS_IT} {_BY_BATTLE})": (
            On(Happening.BATTLE_WON, destinations=(Zone.GRAVEYARD,)),
        ),
        "would be summoned": (On(Happening.SUMMONING, details=tuple(Method)),),
    }
)


def _leaving(who: Who, where: tuple[Zone, ...], found: tuple[Blame, ...] | None) -> Events | None:
    ways = [On(Happening.MOVE, None, who, where)]
    if piles := tuple(zone for zone in where if zone not in ON_FIELD):
        # A card that goes to the field is announced as Summoned or Set, not as moved.
        ways += (
            On(Happening.SUMMON, origins=piles, details=tuple(Method), owner=who),
            On(Happening.SET, origins=piles, owner=who),
        )
    patterns = [blamed(way, found) for way in ways]
    return tuple(chain(*filter(None, patterns))) if all(patterns) else None


_LEAVES = "(leaves | leave | moves out of)"
predicate.reads(f"{_LEAVES} (the | either) <zones> <blames>?")(partial(_leaving, Who.BOTH))
predicate.reads(f"{_LEAVES} <whose> <zones> <blames>?")(_leaving)


@predicate.reads("(returns | return) <source>? <goal> <blames>?")
def _(start: Place | None, end: Place, found: tuple[Blame, ...] | None) -> Events | None:
    way = moved((Zone.HAND, Zone.DECK, Zone.EXTRA), start, end)
    return blamed(way, found) if way else None


predicate.reads("(is | are) <participles>")(lambda patterns: patterns)
predicate.reads("would be <methods> summoned")(lambda how: (On(Happening.SUMMONING, details=how),))

_OWNED = "(in (your | its owner 's) possession)"
subject = Rule[Subject]("subject").means(
    {
        "((the equipped | that) monster | the monster equipped with this card)": (
            Role.EQUIPPED,
            Who.BOTH,
            (),
        )
    }
)
this = Rule[Filter]("this")


@this.reads("this <adjective>* (card | monster)")
def _(marks: tuple[Trait, ...]) -> Filter | None:
    return THIS_CARD.plus(*marks) if all(map(is_standing, marks)) else None


subject.reads("<this>")(lambda kind: (kind, Who.BOTH, ()))
subject.reads("<this> <place>")(lambda kind, where: (kind, *where))
subject.reads(f"<this> {_OWNED}")(lambda kind: (kind, Who.YOU, ()))
subject.reads("<this> in its owner 's control")(lambda kind: (kind, Who.YOU, ON_FIELD))
subject.reads("<this> in its owner 's <zones>")(lambda kind, where: (kind, Who.YOU, where))

someone = Rule[Filter]("someone")
someone.reads("(a | an | 1 or more) <noun>")(lambda kind: kind)
someone.reads("another <noun>")(lambda kind: kind.plus(Except(THIS_CARD)))
someone.reads("<name>")(named)
subject.reads("<someone>")(lambda kind: (kind, Who.BOTH, ()))
subject.reads("any player 's <noun>")(lambda kind: (kind, Who.BOTH, ON_FIELD))
subject.reads("<whose> <noun>")(lambda who, kind: (kind, who, ON_FIELD))
subject.reads("<someone> in your possession")(lambda kind: (kind, Who.YOU, ()))


@subject.reads("<someone> <site> <detail>? <aside>?", "<noun> <site> <detail>? <aside>?")
def _(kind: Filter, where: Site, more: tuple[Trait, ...] | None, but: Trait | None) -> Subject:
    among = sited(kind, where, *(more or ()), but)
    return among.filter, among.whose, among.zones


Rule[Trait]("aside").reads("<exception> [,]")(lambda but: but)
subject.reads("<someone> <exception> [,]")(lambda kind, but: (kind.plus(but), Who.BOTH, ()))

event = Rule[Events]("event")
_UNSEEN = {Zone.DECK, Zone.EXTRA}


def about(who: Subject, pattern: On) -> On | None:
    cards, side, where = who
    standing: tuple[Trait, ...] = ()
    if isinstance(cards, Filter):
        standing = tuple(filter(is_standing, cards.traits))
        cards = Filter(tuple(each for each in cards.traits if each not in standing))
        if where == ON_FIELD and MONSTER.traits[0] in cards.traits:
            where = (Zone.MONSTER,)
    if pattern.happening is Happening.MOVE:
        if where and pattern.origins and not set(where) & set(pattern.origins):
            return None
        narrower = where if set(where) < set(pattern.origins) else ()
        pattern = replace(pattern, origins=narrower or pattern.origins or where)
    elif not set(where) <= set(ON_FIELD):
        return None
    if cards == THIS_CARD and pattern.destinations and set(pattern.destinations) <= _UNSEEN:
        return None  # A card that lies face-down in a Deck notices nothing.
    if side is not Who.BOTH and pattern.player not in (side, Who.BOTH):
        return None
    return replace(
        pattern,
        subject=Role.THIS if cards == THIS_CARD else cards,
        player=pattern.player if side is Who.BOTH else side,
        standing=(*standing, *pattern.standing),
    )


predicates = Rule[Events]("predicates")
predicates.reads("<predicate>")(lambda found: found)
predicates.reads("<predicate> [,] or <predicate>")(lambda first, second: first + second)


@event.reads("<subject> <predicates>")
def _(who: Subject, patterns: Events) -> Events | None:
    found = tuple(filter(None, (about(who, pattern) for pattern in patterns)))
    return found if len(found) == len(patterns) else None


summons = Rule[Methods]("summons")
summons.reads("<methods>? (summon | summons)")(lambda how: how or tuple(Method))
summons.reads("<methods> (summon | summons) or <methods> (summon | summons)")(lambda a, b: a + b)


@event.reads("<player> <summons> <someone>? <openly>? <source>?")
def _(
    who: Who,
    how: Methods,
    kind: Filter | None,
    shown: tuple[Trait, ...] | None,
    start: Place | None,
) -> Events:
    owner, where = start or ANYWHERE
    return (On(Happening.SUMMON, kind, who, where, details=how, standing=shown or (), owner=owner),)


@event.reads("you <methods>? summon this card")
def _(how: Methods | None) -> Events:
    return (On(Happening.SUMMON, Role.THIS, details=how or tuple(Method)),)


@event.reads("<subject> inflicts battle damage to your opponent ['s lp]")
def _(who: Subject) -> Events | None:
    found = about(who, On(Happening.DAMAGE, causes=(Cause.BATTLE,)))
    return (replace(found, player=Who.OPPONENT),) if found else None


events = Rule[Events]("events")
events.reads("<event>")(lambda patterns: patterns)
events.reads("<event> [,] or [if | when] <events>")(lambda first, more: first + more)


@events.reads("<event> <exception>")
def _(patterns: Events, excluded: Trait) -> Events | None:
    found = tuple(
        replace(each, subject=each.subject.plus(excluded))
        for each in patterns
        if isinstance(each.subject, Filter)
    )
    return found if len(found) == len(patterns) else None


# Conditions

tally = Rule[tuple[Relation, int]]("tally").means(
    {"no": (Relation.EXACTLY, 0), "(a | an | any)": (Relation.AT_LEAST, 1)}
)
tally.reads("at least <number>")(lambda count: (Relation.AT_LEAST, count))
tally.reads("(less | fewer) than <number>")(lambda count: (Relation.BELOW, count))
tally.reads("more than <number>")(lambda count: (Relation.ABOVE, count))
tally.reads("<number> <relation>")(lambda count, bound: (bound, count))
tally.reads("[exactly | only | a total of] <number>")(lambda count: (Relation.EXACTLY, count))

# The patterns of these are in `periods` and `situations`.
period = Rule[Condition]("period")
fact = Rule[Condition]("fact")
condition = Rule[Condition]("condition")

further_name = Rule[str]("further_name")
further_name.reads("(, | [,] and) <name>")(lambda value: value)
