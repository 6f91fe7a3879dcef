"""Clauses that say when: events, conditions and phases."""

from dataclasses import replace

from engine.effects.conditions import (
    CARD_ACTIVATION,
    AllOf,
    Compare,
    Condition,
    During,
    Exists,
    Happened,
    InBattle,
    InMaximumMode,
    Is,
    On,
    WouldMove,
)
from engine.effects.nouns import (
    MONSTER,
    Except,
    FaceUp,
    Filter,
    Group,
    InPosition,
    LifeOf,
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
from engine.text.nouns import THIS_CARD, Place, named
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

causes = Rule[tuple[Cause, ...]]("causes").means(
    {
        "by battle": (Cause.BATTLE,),
        "by [a] card effect": (Cause.EFFECT,),
        "by battle or [by] [a] card effect": (Cause.BATTLE, Cause.EFFECT),
    }
)
origin = Rule[tuple[Zone, ...]]("origin")
origin.reads("from (the | your) <zones>")(lambda where: where)

participle = Rule[On]("participle").means(
    {
        "flipped face-up": On(Happening.FLIP),
        "banished": On(Happening.MOVE, destinations=(Zone.BANISHED,)),
        "tributed": On(Happening.MOVE, manner=Manner.TRIBUTE),
        "discarded": On(Happening.MOVE, manner=Manner.DISCARD),
        "targeted for an attack": On(Happening.ATTACKED),
    }
)
participle.reads("<methods>? summoned <origin>?")(
    lambda how, where: On(Happening.SUMMON, details=how or tuple(Method), origins=where or ())
)
participle.reads("destroyed <causes>?")(
    lambda why: On(Happening.MOVE, manner=Manner.DESTROY, causes=why or ())
)
participle.reads("destroyed <causes>? and sent to (the | your) gy")(
    lambda why: On(
        Happening.MOVE, manner=Manner.DESTROY, causes=why or (), destinations=(Zone.GRAVEYARD,)
    )
)
participle.reads("sent <origin>? to the gy <causes>?")(
    lambda where, why: On(
        Happening.MOVE, origins=where or (), destinations=(Zone.GRAVEYARD,), causes=why or ()
    )
)
participles = Rule[Events]("participles")
participles.reads("<participle>")(lambda one: (one,))
participles.reads("<participle> [,] or <participles>")(lambda one, more: (one, *more))

predicate = Rule[Events]("predicate").means(
    {
        "leaves the field": (On(Happening.MOVE, origins=ON_FIELD),),
        "declares an attack": (On(Happening.ATTACK),),
        "destroys (a | an opponent 's) monster by battle": (On(Happening.BATTLE_WON),),
        "destroys (a | an opponent 's) monster by battle and sends it to the gy": (
            On(Happening.BATTLE_WON, destinations=(Zone.GRAVEYARD,)),
        ),
        "would be summoned": (On(Happening.SUMMONING, details=tuple(Method)),),
    }
)
predicate.reads("(is | are) <participles>")(lambda patterns: patterns)
predicate.reads("would be <methods> summoned")(lambda how: (On(Happening.SUMMONING, details=how),))

subject = Rule[Subject]("subject").means(
    {
        "this card": (Role.THIS, Who.BOTH, ()),
        "this card on the field": (Role.THIS, Who.BOTH, ON_FIELD),
        "(the equipped | that) monster": (Role.EQUIPPED, Who.BOTH, ()),
    }
)
subject.reads("(a | an) <noun>")(lambda kind: (kind, Who.BOTH, ()))
subject.reads("an opponent 's <noun>")(lambda kind: (kind, Who.OPPONENT, ON_FIELD))
subject.reads("[a | an] <noun> <place>")(lambda kind, where: (kind, *where))

event = Rule[Events]("event")


@event.reads("<subject> <predicate>")
def _(who: Subject, patterns: Events) -> Events | None:
    cards, side, where = who
    found = []
    for pattern in patterns:
        moves = pattern.happening is Happening.MOVE
        if moves and isinstance(cards, Filter) and FaceUp() in cards.traits:
            return None  # An event does not record which way up the card was.
        origins = (pattern.origins or where) if moves else pattern.origins
        found.append(replace(pattern, subject=cards, player=side, origins=origins))
    return tuple(found)


@event.reads("<player> <methods>? (summon | summons) (a | an) <noun> [face-up]")
def _(who: Who, how: Methods | None, kind: Filter) -> Events:
    return (On(Happening.SUMMON, kind, who, details=how or tuple(Method)),)


@event.reads("you <methods>? summon this card")
def _(how: Methods | None) -> Events:
    return (On(Happening.SUMMON, Role.THIS, details=how or tuple(Method)),)


@event.reads("<subject> inflicts battle damage to your opponent")
def _(who: Subject) -> Events:
    return (On(Happening.DAMAGE, who[0], Who.OPPONENT, causes=(Cause.BATTLE,)),)


@event.reads("a card is added from the [main] deck to <whose> hand")
def _(who: Who) -> Events:
    return (On(Happening.MOVE, None, who, (Zone.DECK,), (Zone.HAND,)),)


activated = Rule[On]("activated").means(
    {
        "a card or effect": On(Happening.ACTIVATE),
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


activated.reads("a <head> or effect")(
    lambda kind: On(Happening.ACTIVATE, kind) if kind.traits else None
)
event.reads("<activated> is activated")(lambda pattern: (pattern,))
event.reads("<player> (activate | activates) <activated>")(
    lambda who, pattern: (replace(pattern, player=who),)
)

events = Rule[Events]("events")
events.reads("<event>")(lambda patterns: patterns)
events.reads("<event> [,] or [if | when] <events>")(lambda first, more: first + more)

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
period.reads("<whose> <phase>")(lambda who, phases: During(phases, who))
period.reads("(the | each) <phase>")(lambda phases: During(phases) if phases else None)
period.reads("each of your <phase>")(lambda phases: During(phases, Who.YOU))

# Conditions

tally = Rule[tuple[Relation, int]]("tally").means(
    {"no": (Relation.EXACTLY, 0), "(a | an | any)": (Relation.AT_LEAST, 1)}
)
tally.reads("<number> <relation>")(lambda count, bound: (bound, count))
tally.reads("<number>")(lambda count: (Relation.AT_LEAST, count))
tally.reads("exactly <number>")(lambda count: (Relation.EXACTLY, count))

Counted = tuple[Filter, Relation, int]
counted = Rule[Counted]("counted")


@counted.reads("<tally> <noun> <exception>?")
def _(many: tuple[Relation, int], kind: Filter, excluded: Trait | None) -> Counted:
    return (kind.plus(excluded) if excluded else kind, *many)


@counted.reads("another <noun>")
def _(kind: Filter) -> Counted:
    return (kind.plus(Except(THIS_CARD)), Relation.AT_LEAST, 1)


counted.reads("<name>")(lambda value: (named(value), Relation.AT_LEAST, 1))

fact = Rule[Condition]("fact").means(
    {
        "this card is in maximum mode": InMaximumMode(),
        "only your opponent controls a monster": AllOf(
            (
                Exists(Group(MONSTER, ON_FIELD, Who.OPPONENT)),
                Exists(Group(MONSTER, ON_FIELD), Relation.EXACTLY, 0),
            )
        ),
        "your lp are lower than your opponent 's": Compare(
            LifeOf(Who.YOU), Relation.BELOW, LifeOf(Who.OPPONENT)
        ),
        "your lp are higher than your opponent 's": Compare(
            LifeOf(Who.YOU), Relation.ABOVE, LifeOf(Who.OPPONENT)
        ),
        "(it | this card) has no material": Exists(
            Group(among=Role.MATERIALS), Relation.EXACTLY, 0
        ),
    }
)


def _exists(what: Counted, where: Place) -> Condition:
    return Exists(Group(what[0], where[1], where[0]), what[1], what[2])


fact.reads("<player> (control | controls) <counted>")(lambda w, what: _exists(what, (w, ON_FIELD)))
fact.reads("(you have | there is | there are) <counted> <place>", "<counted> (is | are) <place>")(
    _exists
)
fact.reads("your opponent has <counted> (in | on) their <zones>")(
    lambda what, where: _exists(what, (Who.OPPONENT, where))
)
fact.reads("this card is <place>")(lambda where: Exists(Group(THIS_CARD, where[1])))
fact.reads("this card is in <position>")(lambda how: Is(Role.THIS, Filter((InPosition(how),))))
fact.reads("<whose> lp (is | are) <number> <relation>")(
    lambda who, value, bound: Compare(LifeOf(who), bound, value)
)
fact.reads("this card was <participles> this turn")(
    lambda patterns: Happened(tuple(replace(each, subject=Role.THIS) for each in patterns))
)


@fact.reads("<player> <methods>? summoned <number> or more <noun> this turn")
def _(who: Who, how: Methods | None, times: int, kind: Filter) -> Condition:
    return Happened((On(Happening.SUMMON, kind, who, details=how or tuple(Method)),), times)


further_name = Rule[str]("further_name")
further_name.reads("(, | [,] and) <name>")(lambda value: value)


@fact.reads("you have <name> <further_name>* in addition to this card in your hand")
def _(first: str, more: tuple[str, ...]) -> Condition:
    wanted = (THIS_CARD, *map(named, (first, *more)))
    return AllOf(tuple(Exists(Group(each, (Zone.HAND,))) for each in wanted))


condition = Rule[Condition]("condition")
condition.reads("<fact>")(lambda one: one)
condition.reads("<fact> [,] and <condition>")(lambda first, second: AllOf((first, second)))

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
