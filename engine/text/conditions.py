"""Clauses that say when: events and phases."""

from dataclasses import replace

from engine.effects.conditions import (
    CARD_ACTIVATION,
    DIRECTLY,
    Condition,
    During,
    InBattle,
    On,
    WouldMove,
)
from engine.effects.nouns import (
    MONSTER,
    Except,
    Filter,
    Role,
    Trait,
)
from engine.effects.words import (
    MAIN_PHASES,
    ON_FIELD,
    BattleStep,
    Cause,
    Happening,
    Manner,
    Method,
    Phase,
    Relation,
    Who,
    Zone,
)
from engine.text.blames import STANDING, Blame, blamed
from engine.text.nouns import THIS_CARD, named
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

_GY = (Zone.GRAVEYARD,)
participle = Rule[On]("participle").means(
    {
        "flipped face-up": On(Happening.FLIP),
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
participle.reads("<methods>? summoned <origin>?")(
    lambda how, where: On(Happening.SUMMON, details=how or tuple(Method), origins=where or ())
)
participle.reads("changed to <position>")(lambda how: On(Happening.POSITION, details=(how,)))

participle.reads("destroyed in (a | the) <zone>")(
    lambda where: On(Happening.MOVE, origins=where, manner=Manner.DESTROY)
)

route_of = Rule[tuple[tuple[Zone, ...], Zone]]("route_of")
route_of.reads("banished <origin>?")(lambda where: (where or (), Zone.BANISHED))
route_of.reads("sent <origin>? to the gy", "sent to the gy <origin>")(
    lambda where: (where or (), Zone.GRAVEYARD)
)
route_of.reads("(added | returned) <origin>? to (the | your) hand")(
    lambda where: (where or (), Zone.HAND)
)
participle.reads("<route_of>")(
    lambda way: On(Happening.MOVE, origins=way[0], destinations=(way[1],))
)
participle.reads("sent <origin>? to your gy")(
    lambda where: On(Happening.MOVE, None, Who.YOU, where or (), _GY)
)

Purpose = tuple[Methods, Filter | None]
purpose = Rule[Purpose]("purpose")
product = Rule[Filter]("product")
product.reads("of [a | an] <noun>")(lambda kind: kind)
purpose.reads("[as [a] material] for (a | an | the) <methods> summon <product>?")(lambda *it: it)
purpose.reads("as [a] <methods> material")(lambda how: (how, None))
purpose.reads("as [a] <methods> material for (a | an | the) <method> summon <product>?")(
    lambda how, _, kind: (how, kind)
)
purpose.reads("as [a] <methods> material for (a | an) <noun>")(lambda *it: it)


@participle.reads("<route_of> <purpose>")
def _(way: tuple[tuple[Zone, ...], Zone], why: Purpose) -> On:
    return On(Happening.MOVE, None, Who.BOTH, way[0], (way[1],), details=why[0], other=why[1])


participle.reads("used <purpose> and sent to the gy")(
    lambda why: On(Happening.MOVE, destinations=_GY, details=why[0], other=why[1])
)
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


@explained.reads("<participle> [,] except <blames>")
def _(pattern: On, found: tuple[Blame, ...]) -> Events | None:
    excluded = blamed(On(pattern.happening), found) or ()
    return (replace(pattern, unless=excluded[0]),) if len(excluded) == 1 else None


@explained.reads("<participle> [,] except by being destroyed <causes>?")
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
    # In "Tributed or destroyed by a card effect" it is unclear how far the cause reaches.
    alike = first[0].happening is more[-1].happening is Happening.MOVE
    return None if alike and more[-1].causes and not first[0].causes else first + more


predicate = Rule[Events]("predicate").means(
    {
        "declares a direct attack": (On(Happening.ATTACK, details=(DIRECTLY,)),),
        "declares an attack": (On(Happening.ATTACK),),
        "destroys (a | an opponent 's) monster by battle": (On(Happening.BATTLE_WON),),
        "destroys (a | an opponent 's) monster by battle and sends it to the gy": (
            On(Happening.BATTLE_WON, destinations=(Zone.GRAVEYARD,)),
        ),
        "would be summoned": (On(Happening.SUMMONING, details=tuple(Method)),),
    }
)
predicate.reads("(leaves | leave) the field <blames>?")(
    lambda found: blamed(On(Happening.MOVE, origins=ON_FIELD), found)
)
predicate.reads("destroys (a | an opponent 's) monster (in | as a result of) battle")(
    lambda: (On(Happening.BATTLE_WON),)
)
predicate.reads("(is | are) <participles>")(lambda patterns: patterns)
predicate.reads("would be <methods> summoned")(lambda how: (On(Happening.SUMMONING, details=how),))

_OWNED = "(in (your | its owner 's) possession)"
subject = Rule[Subject]("subject").means(
    {"(the equipped | that) monster": (Role.EQUIPPED, Who.BOTH, ())}
)
this = Rule[Filter]("this")


@this.reads("this <adjective>* (card | monster)")
def _(marks: tuple[Trait, ...]) -> Filter | None:
    return THIS_CARD.plus(*marks) if all(isinstance(each, STANDING) for each in marks) else None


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
subject.reads("<someone> <place>", "<noun> <place>")(lambda kind, where: (kind, *where))
subject.reads("<someone> <place> <exception> [,]")(
    lambda kind, where, but: (kind.plus(but), *where)
)
subject.reads("<someone> <exception> [,]")(lambda kind, but: (kind.plus(but), Who.BOTH, ()))

event = Rule[Events]("event")


def about(who: Subject, pattern: On) -> On | None:
    cards, side, where = who
    standing: tuple[Trait, ...] = ()
    if isinstance(cards, Filter):
        standing = tuple(each for each in cards.traits if isinstance(each, STANDING))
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
    if cards == THIS_CARD:
        # It is this card wherever it is, so "your GY" says nothing of whose it was.
        return replace(pattern, subject=Role.THIS, player=side, standing=standing)
    return replace(
        pattern,
        subject=cards,
        player=pattern.player if side is Who.BOTH else side,
        standing=standing,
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


@event.reads("<player> <summons> <someone> [face-up] <origin>?")
def _(who: Who, how: Methods, kind: Filter, where: tuple[Zone, ...] | None) -> Events:
    return (On(Happening.SUMMON, kind, who, where or (), details=how),)


@event.reads("you <methods>? summon this card")
def _(how: Methods | None) -> Events:
    return (On(Happening.SUMMON, Role.THIS, details=how or tuple(Method)),)


@event.reads("<subject> inflicts battle damage to your opponent")
def _(who: Subject) -> Events | None:
    found = about(who, On(Happening.DAMAGE, causes=(Cause.BATTLE,)))
    return (replace(found, player=Who.OPPONENT),) if found else None


@event.reads("a card is added from the [main] deck to <whose> hand")
def _(who: Who) -> Events:
    return (On(Happening.MOVE, None, who, (Zone.DECK,), (Zone.HAND,)),)


activated = Rule[On]("activated").means(
    {
        "a card or effect": On(Happening.ACTIVATE),
        "a monster effect on the field": On(Happening.ACTIVATE, MONSTER, origins=(Zone.MONSTER,)),
        "a monster effect": On(
            Happening.ACTIVATE,
            MONSTER,
            origins=(Zone.MONSTER, Zone.HAND, Zone.GRAVEYARD, Zone.BANISHED, Zone.EXTRA),
        ),
    }
)


@activated.reads("(a | an) <noun>")
def _(kind: Filter) -> On | None:
    return On(Happening.ACTIVATE, kind, details=(CARD_ACTIVATION,)) if kind.traits else None


activated.reads("(a | an) <noun> or effect")(
    lambda kind: On(Happening.ACTIVATE, kind) if kind.traits else None
)
event.reads("<activated> is activated")(lambda pattern: (pattern,))
event.reads("<player> (activate | activates) <activated>")(
    lambda who, pattern: (replace(pattern, player=who),)
)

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


# Phases

phase = Rule[tuple[Phase, ...]]("phase").means(
    {each.lower(): (each,) for each in Phase} | {"main phase": MAIN_PHASES, "turn": ()}
)
period = Rule[Condition]("period").means(
    {
        "the damage step": InBattle(),
        "damage calculation": InBattle((BattleStep.CALCULATION,)),
    }
)
phase.means({"main [phase] or battle phase": (*MAIN_PHASES, Phase.BATTLE)})
period.reads("<whose> <phase>", "each of <whose> <phase>")(lambda who, phases: During(phases, who))
period.reads("(the | each | each player 's) <phase>")(
    lambda phases: During(phases) if phases else None
)
period.means({"the battle step": InBattle((BattleStep.DECLARED,))})

# Conditions

tally = Rule[tuple[Relation, int]]("tally").means(
    {"no": (Relation.EXACTLY, 0), "(a | an | any)": (Relation.AT_LEAST, 1)}
)
tally.reads("<number> <relation>")(lambda count, bound: (bound, count))
tally.reads("[exactly | only | a total of] <number>")(lambda count: (Relation.EXACTLY, count))

# The patterns of these two are in `situations`.
fact = Rule[Condition]("fact")
condition = Rule[Condition]("condition")

further_name = Rule[str]("further_name")
further_name.reads("(, | [,] and) <name>")(lambda value: value)


Route = tuple[Zone, Zone]
route = Rule[Route]("route").means(
    {
        "● special summon from the deck .": (Zone.DECK, Zone.MONSTER),
        "● special summon from the gy .": (Zone.GRAVEYARD, Zone.MONSTER),
    }
)


@route.reads("● (add | send) a card from the <zone> to the <zone> .")
def _(start: tuple[Zone, ...], goal: tuple[Zone, ...]) -> Route | None:
    return (start[0], goal[0]) if len(start) == len(goal) == 1 else None


routes = Rule[Condition]("routes")
routes.reads("<route> <route>*")(lambda first, more: WouldMove((first, *more)))
