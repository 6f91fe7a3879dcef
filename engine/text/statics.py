"""Clauses that state what holds: stat changes, abilities and locks."""

from dataclasses import replace

from engine.effects.nouns import (
    ANY_CARD,
    Amount,
    Cards,
    Role,
    Scaled,
    Trait,
)
from engine.effects.statics import (
    Ability,
    Becomes,
    Deed,
    ExtraNormalSummon,
    Grant,
    Lock,
    Modify,
    OnCards,
    Static,
    Victory,
)
from engine.effects.words import Aspect, Stat, Who, Zone
from engine.text.nouns import multiplied
from engine.text.parser import Rule

Statics = tuple[Static, ...]
Stats = tuple[Stat, ...]

stats = Rule[Stats]("stats").means(
    {"atk": (Stat.ATK,), "def": (Stat.DEF,), "atk (/ | and) def": (Stat.ATK, Stat.DEF)}
)
sign = Rule[int]("sign").means({"(gain | gains)": 1, "(lose | loses)": -1})
direction = Rule[int]("direction").means({"increase": 1, "(reduce | decrease)": -1})

ability = Rule[tuple[Ability, ...]]("ability").means(
    {
        "(inflict | inflicts) piercing battle damage": (Ability.PIERCING,),
        "can attack [your opponent] directly": (Ability.DIRECT_ATTACK,),
        "can (make a second attack | attack twice) during each battle phase": (
            Ability.SECOND_ATTACK,
        ),
        "cannot (attack | declare an attack)": (Ability.CANNOT_ATTACK,),
        "cannot attack [your opponent] directly": (Ability.CANNOT_ATTACK_DIRECTLY,),
        "cannot be targeted for (attacks | an attack)": (Ability.CANNOT_BE_ATTACKED,),
        "cannot change (its | their) battle (position | positions)": (
            Ability.CANNOT_CHANGE_POSITION,
        ),
        "cannot be tributed": (Ability.CANNOT_BE_TRIBUTED,),
        "cannot be tributed for a tribute summon": (Ability.CANNOT_BE_TRIBUTE_SUMMON_FODDER,),
        "cannot be destroyed by battle": (Ability.SURVIVES_BATTLE,),
        "cannot be destroyed by card effect": (Ability.SURVIVES_EFFECTS,),
        "cannot be destroyed by battle or [by] card effect": (
            Ability.SURVIVES_BATTLE,
            Ability.SURVIVES_EFFECTS,
        ),
        "cannot be destroyed by (your | an) opponent 's card effect": (
            Ability.SURVIVES_OPPOSING_EFFECTS,
        ),
        "cannot be destroyed by your opponent 's trap [card] effect": (
            Ability.SURVIVES_OPPOSING_TRAPS,
        ),
        "cannot be targeted by (your | an) opponent 's card effect": (Ability.UNTARGETABLE,),
    }
)

# A predicate is read as if about this card, and then given its real subject.
predicate = Rule[Statics]("property")
predicate.reads("<ability>")(lambda found: tuple(Grant(Role.THIS, each) for each in found))


@predicate.reads("<sign> <number> <stats> <per>?")
def _(plus: int, value: int, which: Stats, by: Amount | None) -> Statics:
    return (Modify(Role.THIS, which, multiplied(plus * value, by)),)


@predicate.reads("<sign> <stats> equal to <amount>")
def _(plus: int, which: Stats, value: Amount) -> Statics:
    return (Modify(Role.THIS, which, value if plus > 0 else Scaled(value, -1)),)


predicate.reads("(become | becomes) <race>")(lambda v: (Becomes(Role.THIS, Aspect.RACE, v),))
predicate.reads("(become | becomes) <attribute>")(
    lambda value: (Becomes(Role.THIS, Aspect.ATTRIBUTE, value),)
)

holder = Rule[Cards]("holder").means({"they": Role.IT})
holder.reads("<selection>")(lambda which: which)
holder.reads("<group>")(lambda among: among if among.zones else None)

static = Rule[Statics]("static").means(
    {
        "you win the duel": (Victory(),),
        "you take no battle damage": (Lock(Who.YOU, Deed.TAKE_BATTLE_DAMAGE),),
        "card cannot be added from either player 's [main] deck to the hand": (
            Lock(Who.BOTH, Deed.ADD_TO_HAND, origins=(Zone.DECK,)),
        ),
        "if this card attacks a defense position monster , inflict piercing battle damage"
        " [to your opponent]": (Grant(Role.THIS, Ability.PIERCING),),
        "if the equipped monster would be destroyed by battle or card effect ,"
        " destroy this card instead": (Grant(Role.THIS, Ability.SUBSTITUTE),),
    }
)


@static.reads("<holder> <property>")
def _(who: Cards, found: Statics) -> Statics:
    return tuple(replace(each, cards=who) for each in found if isinstance(each, OnCards))


static.reads("<owner> <stats> (become | becomes) <number>")(
    lambda who, which, value: (Modify(who, which, value, sets=True),)
)
static.reads("<owner> level becomes <number>")(
    lambda who, value: (Modify(who, (Stat.LEVEL,), value, sets=True),)
)
static.reads("<direction> <owner> level by <number>")(
    lambda plus, who, value: (Modify(who, (Stat.LEVEL,), plus * value),)
)
static.reads("<owner> name becomes <name>")(lambda who, new: (Becomes(who, Aspect.NAME, new),))
static.reads(
    "negate <owner> effect", "<owner> effect are negated", "negate the effect of <selection>"
)(lambda who: (Grant(who, Ability.NEGATED),))
static.reads(
    "you can normal summon 1 <noun> [during your main phase] [,]"
    " in addition to your normal summon / set"
)(lambda kind: (ExtraNormalSummon(kind),))

# Locks

forbidden = Rule[Lock]("forbidden").means(
    {
        "conduct your battle phase": Lock(Who.YOU, Deed.BATTLE_PHASE),
        "(attack | declare an attack)": Lock(Who.YOU, Deed.ATTACK),
    }
)
summon_deed = Rule[Deed]("summon_deed").means(
    {
        "special summon": Deed.SPECIAL_SUMMON,
        "normal summon": Deed.NORMAL_SUMMON,
        "flip summon": Deed.FLIP_SUMMON,
    }
)
forbidden.reads("<summon_deed> <noun>? <origin>?")(
    lambda deed, kind, where: Lock(Who.YOU, deed, kind or ANY_CARD, where or ())
)
forbidden.reads("activate <noun>")(
    lambda kind: Lock(Who.YOU, Deed.ACTIVATE, kind) if kind.traits else None
)

lock = Rule[Lock]("lock")
lock.reads("<player> cannot <forbidden>")(lambda who, what: replace(what, who=who))
lock.reads("neither player can <forbidden>")(lambda what: replace(what, who=Who.BOTH))


def excepting(what: Lock, excluded: Trait | None) -> Lock:
    return replace(what, filter=what.filter.plus(excluded)) if excluded else what


static.reads("<lock> <exception>?")(lambda what, excluded: (excepting(what, excluded),))

statics = Rule[Statics]("statics")
statics.reads("<static>")(lambda found: found)
statics.reads("<static> , (also | and | but) [,] <statics>")(lambda first, more: first + more)
