"""What a card is proof against, and where cards go instead of where they were sent."""

from engine.effects.nouns import ANY_CARD, Cards, Filter, Group, OfCategory, Role, Trait
from engine.effects.statics import (
    Ability,
    BanishedInstead,
    Endures,
    Grant,
    Indestructible,
    NotMaterial,
    Unaffected,
    Untargetable,
)
from engine.effects.steps import Apply, Steps, Until
from engine.effects.words import Who, Zone
from engine.facts import Category
from engine.text.parser import Rule
from engine.text.reactions import Threat
from engine.text.statics import Sources, Statics, predicate, static
from engine.text.steps import clause

# "Card effects" alone, and the opponent's, are mostly abilities of their own.
effects_of = Rule[Filter]("effects_of").means(
    {
        "(spell [card] or effect)": Filter((OfCategory((Category.SPELL,)),)),
        "trap or monster effect": Filter((OfCategory((Category.TRAP, Category.MONSTER)),)),
    }
)
effects_of.reads("<plain_noun> ['s | '] effect", "the effect of [a | an] <plain_noun>")(
    lambda kind: kind if kind.verdicts is not None else None
)

static.reads("neither player can target <holder> with <effects_of>")(
    lambda who, kind: (Untargetable(who, kind),)
)
static.reads("your opponent cannot target <holder> with <effects_of>")(
    lambda who, kind: (Untargetable(who, kind, Who.OPPONENT),) if kind.traits else None
)
predicate.reads("cannot be targeted by <effects_of>")(lambda kind: (Untargetable(Role.THIS, kind),))
predicate.reads("cannot be destroyed by <effects_of>")(
    lambda kind: (Indestructible(Role.THIS, kind),) if kind.traits else None
)
predicate.reads("cannot be targeted [by] [,] or [be] destroyed [by] [,] [by] <effects_of>")(
    lambda kind: (Untargetable(Role.THIS, kind), Indestructible(Role.THIS, kind))
)
predicate.means(
    {
        "cannot be destroyed by your card effect": (Indestructible(Role.THIS, ANY_CARD, Who.YOU),),
        "must attack [,] if able": (Grant(Role.THIS, Ability.MUST_ATTACK),),
        "cannot (attack | declare an attack) or be tributed": (
            Grant(Role.THIS, Ability.CANNOT_ATTACK),
            Grant(Role.THIS, Ability.CANNOT_BE_TRIBUTED),
        ),
        "can attack twice during the same (battle phase | turn)": (
            Grant(Role.THIS, Ability.SECOND_ATTACK),
        ),
    }
)
predicate.reads("cannot be tributed [,] or be used <material_use>")(
    lambda how: (Grant(Role.THIS, Ability.CANNOT_BE_TRIBUTED), NotMaterial(Role.THIS, how))
)
static.reads("<owner> battle (position | positions) cannot be changed")(
    lambda who: (Grant(who, Ability.CANNOT_CHANGE_POSITION),)
)
static.reads("<owner> effect cannot be activated", "<role> cannot be activated")(
    lambda who: None if who is Role.THIS else (Grant(who, Ability.CANNOT_ACTIVATE),)
)
static.reads(
    "negate the effect of <holder> [,] while (they | those monster) are face-up on the field"
    r" [\( but their effect can still be activated \)]"
)(lambda who: (Grant(who, Ability.NEGATED),) if isinstance(who, Group) else None)
static.reads("<owner> effect is negated", "the effect of <role> is negated")(
    lambda who: (Grant(who, Ability.NEGATED),)
)

# A card is never unaffected by its own effects, so these words change nothing.
_ITS_OWN = r"(, except (its | their) own | \( except (its | their) own \))"
predicate.reads(f"[is | are] unaffected by <sources> {_ITS_OWN}")(
    lambda found: (Unaffected(Role.THIS, *found),)
)


@clause.reads(f"<role> is unaffected by <sources> <until> {_ITS_OWN}")
def _(who: Cards, found: Sources, until: Until) -> Steps:
    return (Apply(Unaffected(who, *found), until),)


@predicate.reads("[is | are] unaffected by <sources> <exception>")
def _(found: Sources, excluded: Trait) -> Statics:
    return (Unaffected(Role.THIS, found[0].plus(excluded), found[1]),)


# "The first time it would be destroyed"

each_of = Rule[Cards]("each_of")
each_of.reads("<role>")(lambda who: who)
each_of.reads("each <placed_group>")(lambda among: among)
_SPARED = "[,] (it is | they are) not destroyed"


def _endures(who: Cards, danger: Threat, times: int = 1) -> Statics:
    return (Endures(who, danger[0], times, danger[1]),)


static.reads(
    f"the first time <each_of> would be destroyed <threat> each turn {_SPARED}",
    f"the first time <each_of> would be destroyed each turn , <threat> {_SPARED}",
    f"each turn , the first time <each_of> would be destroyed <threat> {_SPARED}",
    "once per turn , <role> cannot be destroyed <threat>",
)(_endures)
static.reads("twice per turn , <role> cannot be destroyed <threat>")(
    lambda who, danger: _endures(who, danger, 2)
)
clause.reads(
    f"the (first | next) time <each_of> would be destroyed <threat> this turn {_SPARED}",
    "once during this turn , <role> cannot be destroyed <threat>",
)(lambda who, danger: (Apply(_endures(who, danger)[0], Until.END_OF_TURN),))

# Going elsewhere

graveyards = Rule[Who]("graveyards").means({"the gy": Who.BOTH})
graveyards.reads("<whose> gy")(lambda who: who)


@static.reads(
    "[any] <noun> sent <origin>? to <graveyards> (is | are) banished instead <exception>?"
)
def _(kind: Filter, where: tuple[Zone, ...] | None, whose: Who, but: Trait | None) -> Statics:
    return (BanishedInstead(kind.plus(*filter(None, [but])), where or (), whose),)


clause.reads(
    "place <role> on the bottom of the deck (when | if) (it leaves | they leave) the field"
    r" [\( even if this card leaves the field \)]"
)(lambda cards: (Apply(Grant(cards, Ability.BURIED_ON_LEAVING)),))
