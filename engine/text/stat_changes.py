"""Stats that follow another card's, change together, or change only so far."""

from dataclasses import replace

from engine.effects.nouns import Amount, Cards, Group, Role, Scaled, StatOf
from engine.effects.statics import Ability, Becomes, Grant, Mirrors, Modify, MoreAttacks, OnCards
from engine.effects.steps import Apply, OneOf, Step, Steps, Until
from engine.effects.words import Aspect, Stat
from engine.text.nouns import multiplied
from engine.text.parser import Rule
from engine.text.pronouns import Together
from engine.text.statics import Statics, Stats, predicate, static
from engine.text.steps import clause, step

_BATTLE_STATS = (Stat.ATK, Stat.DEF)
_LEVEL = (Stat.LEVEL,)

# "Its Type and Level become the same as that monster's"

Features = tuple[Aspect | Stat, ...]
next_feature = Rule[Aspect | Stat]("next_feature")
next_feature.reads("(, | / | [,] and) <feature>")(lambda one: one)
features = Rule[Features]("features")
features.reads("<feature> <next_feature>*")(lambda first, more: (first, *more))

Model = tuple[Cards, bool, Features | None]
"""The card to follow, whether as it is originally, and the features if they are said again."""

model = Rule[Model]("model")
model.reads("<role> 's")(lambda cards: (cards, False, None))
model.reads("<owner> [current] <original>? <features>")(
    lambda cards, printed, what: (cards, bool(printed), what)
)
model.reads("the <original>? <features> of <role>")(
    lambda printed, what, cards: (cards, bool(printed), what)
)
followed = Rule[Model]("followed")
followed.reads("[equal to | the same as] <model>")(lambda found: found)
followed.reads("the same as <role>")(lambda cards: (cards, False, None))


def _together(cards: Cards, changes: tuple[OnCards, ...]) -> Statics:
    if len(changes) > 1:
        return (Together(cards, changes),)
    return (replace(changes[0], cards=cards),)


@static.reads(
    "<owner> <features> [each] (become | becomes) <followed>", "make <owner> <features> <followed>"
)
def _alike(cards: Cards, what: Features, source: Model) -> Statics | None:
    other, printed, again = source
    if again not in (None, what) or (again and what == again[:1] and isinstance(what[0], Stat)):
        return None  # One stat that is named twice is an ordinary amount.
    changes = (
        Mirrors(Role.THIS, each, other, printed)
        if isinstance(each, Aspect)
        else Modify(Role.THIS, (each,), StatOf(each, other, printed), sets=True)
        for each in what
    )
    return _together(cards, tuple(changes))


@predicate.reads("(become | becomes) <role> 's <original>? level")
def _(other: Cards, printed: bool | None) -> Statics:
    return (Modify(Role.THIS, _LEVEL, StatOf(Stat.LEVEL, other, bool(printed)), sets=True),)


predicate.reads("(become | becomes) the same level as <role>", "becomes the level of <role>")(
    lambda other: (Modify(Role.THIS, _LEVEL, StatOf(Stat.LEVEL, other), sets=True),)
)

fraction = Rule[tuple[int, int]]("fraction").means(
    {"half [of]": (1, 2), "(double | twice)": (2, 1)}
)


def _stat_for_stat(
    share: tuple[int, int] | None, source: Model, plus: int = 0
) -> tuple[OnCards, ...]:
    """ATK by ATK and DEF by DEF. With no `plus`, they are set."""
    times, over = share or (1, 1)
    changes = []
    for stat in _BATTLE_STATS if source[2] == _BATTLE_STATS else ():
        value: Amount = StatOf(stat, source[0], source[1])
        value = Scaled(value, times * (plus or 1), over) if share or plus < 0 else value
        changes.append(Modify(Role.THIS, (stat,), value, sets=not plus))
    return tuple(changes)


@static.reads("<owner> atk (/ | and) def [each] become [equal to] <fraction> <model>")
def _(cards: Cards, share: tuple[int, int], source: Model) -> Statics | None:
    if source == (Role.IT, False, _BATTLE_STATS):
        percent = 100 * share[0] // share[1]
        return (Modify(cards, _BATTLE_STATS, percent, sets=True, percent=True),)
    changes = _stat_for_stat(share, source)
    return _together(cards, changes) if changes else None


@predicate.reads("<sign> atk (/ | and) def equal to <fraction>? <model>")
def _(plus: int, share: tuple[int, int] | None, source: Model) -> Statics | None:
    changes = _stat_for_stat(share, source, plus)
    return _together(Role.THIS, changes) if changes else None


@predicate.reads("(gain | gains) <fraction>? <role> 's <original>? atk")
def _(share: tuple[int, int] | None, other: Cards, printed: bool | None) -> Statics:
    value = StatOf(Stat.ATK, other, bool(printed))
    return (Modify(Role.THIS, (Stat.ATK,), Scaled(value, *share) if share else value),)


@static.reads(
    "the level of <pair_with_this> become the combined [current] <original>? level of"
    " (those [2] | both) monster",
    "the level of <pair_with_this> become their combined [current] <original>? level",
)
def _(both: Group, printed: bool | None) -> Statics:
    return (Modify(both, _LEVEL, StatOf(Stat.LEVEL, both, bool(printed)), sets=True),)


static.reads("<direction> <owner> level by <role> 's")(
    lambda plus, cards, other: (Modify(cards, _LEVEL, Scaled(StatOf(Stat.LEVEL, other), plus)),)
)

# Several changes with one verb


@static.reads("<direction> <figure> by <number> and [its] <stats> by <number>")
def _(plus: int, what: Modify, first: int, which: Stats, second: int) -> Statics:
    return replace(what, amount=plus * first), Modify(what.cards, which, plus * second)


@static.reads("<direction> <figure> by <number> and <direction> (its | their) <stats> by <number>")
def _(plus: int, what: Modify, first: int, then: int, which: Stats, second: int) -> Statics:
    return replace(what, amount=plus * first), Modify(what.cards, which, then * second)


@static.reads("<direction> <figure> by <number> and <direction> <figure> by <number>")
def _(plus: int, what: Modify, first: int, then: int, other: Modify, second: int) -> Statics | None:
    if other.cards is Role.IT:
        return None
    return replace(what, amount=plus * first), replace(other, amount=then * second)


@static.reads("the <original>? <stats> of this card (is | are | equals) [each] [equal to] <amount>")
def _(printed: bool | None, which: Stats, value: Amount) -> Statics:
    return (Modify(Role.THIS, which, value, sets=True, original=bool(printed)),)


# Only so far

predicate.reads("(lose | loses) exactly <number> <stats>")(
    lambda value, which: (Modify(Role.THIS, which, -value, exact=True),)
)
static.reads("reduce <figure> by exactly <number>")(
    lambda what, value: (replace(what, amount=-value, exact=True),)
)
static.reads("increase <figure> by <number> <maximum>")(
    lambda what, value, most: (replace(what, amount=value, ceiling=most),)
)


@step.reads("<level_changes> <figure> by up to <number> <duration>?")
def _(signs: tuple[int, ...], what: Modify, most: int, until: Until | None) -> Step | None:
    changes = (sign * size for sign in signs for size in range(1, min(most, 12) + 1))
    ways = (replace(what, amount=by, exact=by < 0) for by in changes)
    options = tuple((Apply(way, until or Until.FOREVER),) for way in ways)
    return OneOf(options) if what.stats == _LEVEL and most <= 12 else None


@step.reads("increase or (reduce | decrease) the level of <holder> by <number> <duration>?")
def _(cards: Cards, size: int, until: Until | None) -> Step:
    ways = (Modify(cards, _LEVEL, by) for by in (size, -size))
    return OneOf(tuple((Apply(way, until or Until.FOREVER),) for way in ways))


# What a monster counts as, and how often it attacks

static.reads("treat <role> as a tuner [monster]")(lambda who: (Grant(who, Ability.TUNER),))
static.reads("make <role> level <number>")(
    lambda who, level: (Modify(who, _LEVEL, level, sets=True),)
)
predicate.reads("(become | becomes | is treated as | are treated as) [a | an] <race> monster")(
    lambda race: (Becomes(Role.THIS, Aspect.RACE, race),)
)
static.reads("the name of <holder> becomes <name>", "make <owner> name <name>")(
    lambda who, name: (Becomes(who, Aspect.NAME, name),)
)


@clause.reads("<per> , <role> gains <number> additional attack during each battle phase this turn")
def _(count: Amount, who: Cards, each: int) -> Steps:
    return (Apply(MoreAttacks(who, multiplied(each, count)), Until.END_OF_TURN),)
