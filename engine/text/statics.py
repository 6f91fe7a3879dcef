"""Clauses that state what holds: stat changes, abilities and locks."""

from dataclasses import replace

from engine.effects.nouns import (
    ANY_CARD,
    MONSTER,
    Amount,
    Cards,
    Except,
    Filter,
    Group,
    Pick,
    Role,
    Scaled,
    Trait,
)
from engine.effects.statics import (
    Ability,
    Attacks,
    Becomes,
    Deed,
    DoubleTribute,
    ExtraNormalSummon,
    Grant,
    Lock,
    Modify,
    NotMaterial,
    OnCards,
    Static,
    Switch,
    Unaffected,
    Victory,
)
from engine.effects.trees import parts_of
from engine.effects.words import ON_FIELD, Aspect, Method, Stat, Who, Zone
from engine.text.nouns import THIS_CARD, multiplied, sited
from engine.text.parser import Rule

Statics = tuple[Static, ...]
Stats = tuple[Stat, ...]

stats = Rule[Stats]("stats").means(
    {"atk": (Stat.ATK,), "def": (Stat.DEF,), "atk (/ | and) def": (Stat.ATK, Stat.DEF)}
)
sign = Rule[int]("sign").means({"(gain | gains)": 1, "(lose | loses)": -1})
direction = Rule[int]("direction").means({"increase": 1, "(reduce | decrease)": -1})

_PIERCING = (
    r"piercing battle damage [to your opponent] [\( if the atk of the attacking monster exceeds"
    r" the def of the attack target , inflict the difference \)]"
)
_EACH_BATTLE_PHASE = "[during (each | the | its | that | this) battle phase]"

ability = Rule[tuple[Ability, ...]]("ability").means(
    {
        f"(inflict | inflicts) {_PIERCING}": (Ability.PIERCING,),
        "can attack while in face-up defense position"
        " [. if it does , apply its atk for damage calculation]": (Ability.ATTACKS_IN_DEFENSE,),
        "can attack while in face-up defense position . if it does , apply its def for"
        " damage calculation": (
            Ability.ATTACKS_IN_DEFENSE,
            Ability.STRIKES_WITH_DEF,
        ),
        "can attack all monster your opponent controls [,] once each": (Ability.ATTACKS_ALL,),
        "(is | are) [also] treated as a tuner [monster]": (Ability.TUNER,),
        "cannot be destroyed by (your | an) opponent 's spell [card] effect": (
            Ability.SURVIVES_OPPOSING_SPELLS,
        ),
        "cannot be destroyed by (your | an) opponent 's monster effect": (
            Ability.SURVIVES_OPPOSING_MONSTERS,
        ),
        "cannot be destroyed by (your | an) opponent 's spell / trap [card] effect": (
            Ability.SURVIVES_OPPOSING_SPELLS,
            Ability.SURVIVES_OPPOSING_TRAPS,
        ),
        "cannot be destroyed by battle or [by] (your | an) opponent 's card effect": (
            Ability.SURVIVES_BATTLE,
            Ability.SURVIVES_OPPOSING_EFFECTS,
        ),
        "(has its | have their) effect negated": (Ability.NEGATED,),
        "(can | may) attack [your opponent ['s lp]] directly": (Ability.DIRECT_ATTACK,),
        f"can (make a second attack | attack twice) {_EACH_BATTLE_PHASE}": (Ability.SECOND_ATTACK,),
        "cannot (attack | declare an attack)": (Ability.CANNOT_ATTACK,),
        "cannot attack [your opponent] directly": (Ability.CANNOT_ATTACK_DIRECTLY,),
        "cannot be targeted for (attacks | an attack)": (Ability.CANNOT_BE_ATTACKED,),
        "cannot change (its | their) battle (position | positions)": (
            Ability.CANNOT_CHANGE_POSITION,
        ),
        "cannot activate (its | their) effect": (Ability.CANNOT_ACTIVATE,),
        "cannot be tributed": (Ability.CANNOT_BE_TRIBUTED,),
        "cannot be tributed for a tribute summon": (Ability.CANNOT_BE_TRIBUTE_SUMMON_FODDER,),
        "cannot be destroyed (by | in) battle": (Ability.SURVIVES_BATTLE,),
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


@predicate.reads("<sign> <number> atk (and | /) <number> def")
def _(plus: int, atk: int, defense: int) -> Statics:
    return Modify(Role.THIS, (Stat.ATK,), plus * atk), Modify(
        Role.THIS, (Stat.DEF,), plus * defense
    )


on_monsters = Rule[bool]("on_monsters").means({"on monster": True})
predicate.reads(f"can make up to <number> attacks <on_monsters>? {_EACH_BATTLE_PHASE}")(
    lambda times, only: (Attacks(Role.THIS, times, bool(only)),)
)
predicate.means(
    {f"can make a second attack on a monster {_EACH_BATTLE_PHASE}": (Attacks(Role.THIS, 2, True),)}
)
in_attack_position = Rule[bool]("in_attack_position").means({"in attack position": True})
predicate.reads(
    "can be treated as 2 tribute for the tribute summon of [a | an] <noun> <in_attack_position>?"
)(lambda kind, face_up: (DoubleTribute(Role.THIS, kind, bool(face_up)),))

Sources = tuple[Filter, Who]
sources = Rule[Sources]("sources")
sources.reads("[other | all other] <plain_noun> ['] effect", "the effect of [other] <plain_noun>")(
    lambda kind: None if Except(THIS_CARD) in kind.traits else (kind, Who.BOTH)
)
sources.reads("(your | an) opponent 's <plain_noun> ['] effect")(lambda kind: (kind, Who.OPPONENT))
predicate.reads("[is | are] unaffected by <sources>")(
    lambda found: (Unaffected(Role.THIS, *found),)
)
predicate.means(
    {
        "[is | are] unaffected by your opponent 's activated effect": (
            Unaffected(Role.THIS, ANY_CARD, Who.OPPONENT, True),
        ),
        "[is | are] unaffected by other card ' activated effect": (
            Unaffected(Role.THIS, only_activated=True),
        ),
    }
)

material_use = Rule[tuple[Method, ...]]("material_use")
material_use.reads(
    "as [a | an] <methods> material [monster | for a summon]",
    "as material for (a | an) <methods> summon",
)(lambda how: how)
material_use.reads("as [a | an] <methods> material for (a | an) <method> summon")(
    lambda how, _: how
)
predicate.reads("cannot be tributed [,] (nor | or) used <material_use>")(
    lambda how: (Grant(Role.THIS, Ability.CANNOT_BE_TRIBUTED), NotMaterial(Role.THIS, how))
)
predicate.reads("cannot be used <material_use>")(lambda how: (NotMaterial(Role.THIS, how),))
predicate.reads("cannot be used <material_use> [,] except for the <method> summon <product>")(
    lambda how, _, kind: (NotMaterial(Role.THIS, how, kind),) if len(how) == 1 else None
)
predicate.reads("(become | becomes) level <number>")(
    lambda n: (Modify(Role.THIS, (Stat.LEVEL,), n, sets=True),)
)
predicate.reads("<sign> level equal to <amount>")(
    lambda plus, n: (Modify(Role.THIS, (Stat.LEVEL,), Scaled(n, plus)),)
)
predicate.reads("(increases | increase) (its | their) <stats> by <number>")(
    lambda which, n: (Modify(Role.THIS, which, n),)
)
predicate.reads("<sign> <number> level")(
    lambda plus, n: (Modify(Role.THIS, (Stat.LEVEL,), plus * n),)
)
predicate.reads("(become | becomes) <race>")(lambda v: (Becomes(Role.THIS, Aspect.RACE, v),))
predicate.reads("(become | becomes) <attribute>")(
    lambda value: (Becomes(Role.THIS, Aspect.ATTRIBUTE, value),)
)

holder = Rule[Cards]("holder").means({"they": Role.IT})
holder.reads("<selection>")(lambda which: which)
holder.reads("<group>")(lambda among: among if among.zones else None)
holder.reads("<whose> <noun> <exception>?")(
    lambda who, kind, but: sited(kind, (who, ON_FIELD, ()), but)
)
holder.reads("each <placed_group>")(lambda among: among)
holder.reads("each of your <noun>")(lambda kind: Group(kind, ON_FIELD))
holder.reads("all <noun>")(lambda kind: Group(kind, ON_FIELD, Who.BOTH))

properties = Rule[Statics]("properties")
properties.reads("<property>")(lambda found: found)
properties.reads("<property> ([,] and | ,) <properties>")(lambda first, more: first + more)

static = Rule[Statics]("static").means(
    {
        "you win the duel": (Victory(),),
        "card cannot be added from either player 's [main] deck to the hand": (
            Lock(Who.BOTH, Deed.ADD_TO_HAND, origins=(Zone.DECK,)),
        ),
        "during battle between this attacking card and a defense position monster whose def"
        " is lower"
        " than the atk of this card , inflict the difference as battle damage to your opponent": (
            Grant(Role.THIS, Ability.PIERCING),
        ),
        "if the equipped monster would be destroyed by battle or card effect ,"
        " destroy this card instead": (Grant(Role.THIS, Ability.SUBSTITUTE),),
    }
)


_ATTACK_BANS = {
    Ability.CANNOT_ATTACK: Deed.ATTACK,
    Ability.CANNOT_ATTACK_DIRECTLY: Deed.ATTACK_DIRECTLY,
}


def _said_of(who: Cards, found: Static) -> Static:
    assert isinstance(found, OnCards)
    if (
        isinstance(who, Group)
        and who.zones
        and isinstance(found, Grant)
        and found.ability in _ATTACK_BANS
    ):
        # A ban on a whole side also binds the monsters that come later.
        return Lock(who.whose, _ATTACK_BANS[found.ability], who.filter)
    return replace(found, cards=who)


def _is_sound(who: Cards, found: object) -> bool:
    """After several cards, "its" would be each of them in turn, which no amount can say."""
    return isinstance(who, Role) or not any(part is Role.IT for part in parts_of(found))


@static.reads("<holder> [each] <properties>")
def _(who: Cards, found: Statics) -> Statics | None:
    return tuple(_said_of(who, each) for each in found) if _is_sound(who, found) else None


@static.reads("<noun> <properties>")
def _(kind: Filter, found: Statics) -> Statics | None:
    """With no place, "monsters" are those of both players."""
    is_a_sort = MONSTER.traits[0] in kind.traits and kind != MONSTER and kind.verdicts is not None
    who = Group(kind, ON_FIELD, Who.BOTH)
    return (
        tuple(_said_of(who, each) for each in found)
        if is_a_sort and _is_sound(who, found)
        else None
    )


@static.reads("<placed_group> , <properties>")
def _(who: Group, found: Statics) -> Statics | None:
    """The comma closes an exception."""
    is_closed = bool(who.filter.traits) and isinstance(who.filter.traits[-1], Except)
    return (
        tuple(_said_of(who, each) for each in found)
        if is_closed and _is_sound(who, found)
        else None
    )


bearer = Rule[Cards]("bearer")
bearer.reads("<role>")(lambda which: which)
bearer.reads("your <noun>", "<someone> you control")(lambda kind: Group(kind, ON_FIELD))
static.reads(f"if <bearer> attacks a defense position monster , inflict {_PIERCING}")(
    lambda who: (Grant(who, Ability.PIERCING),)
)
static.reads("your opponent cannot target <holder> with card effect")(
    lambda who: (Grant(who, Ability.UNTARGETABLE),)
)
static.reads(
    "(your opponent | your opponent 's monster | monster your opponent controls) cannot"
    " target <holder> for attacks"
)(lambda who: (Grant(who, Ability.CANNOT_BE_ATTACKED),))
_FROM_ITS_BATTLES = "from (attacks | battles) involving <bearer>"
static.reads(f"you take no [battle] damage {_FROM_ITS_BATTLES}")(
    lambda who: (Grant(who, Ability.SHIELDS_CONTROLLER),)
)
static.reads(f"your opponent takes no [battle] damage {_FROM_ITS_BATTLES}")(
    lambda who: (Grant(who, Ability.HARMLESS),)
)
static.reads(f"neither player takes [any] battle damage {_FROM_ITS_BATTLES}")(
    lambda who: (Grant(who, Ability.SHIELDS_CONTROLLER), Grant(who, Ability.HARMLESS))
)
static.reads("if <role> would leave the field , banish it instead")(
    lambda who: (Grant(who, Ability.BANISHED_ON_LEAVING),)
)
static.reads("negate all [other] <plain_noun> effect on the field")(
    lambda kind: (
        None
        if Except(THIS_CARD) in kind.traits
        else (Grant(Group(kind, ON_FIELD, Who.BOTH), Ability.NEGATED),)
    )
)
static.reads("(you cannot | neither player can) activate <owner> effect [on the field]")(
    lambda who: None if who is Role.THIS else (Grant(who, Ability.CANNOT_ACTIVATE),)
)
scaling = Rule[Ability]("scaling").means(
    {"halved": Ability.HALF_DAMAGE, "doubled": Ability.DOUBLE_DAMAGE}
)
static.reads(
    "[any] battle damage <bearer> inflicts to your opponent is <scaling>",
    f"[any] battle damage your opponent takes {_FROM_ITS_BATTLES} is <scaling>",
)(lambda who, how: (Grant(who, how),))

# A stat of some cards, as a change that has yet to be given its amount.
figure = Rule[Modify]("figure")
changeable = Rule[Stats]("changeable").means(
    {"level": (Stat.LEVEL,), "rank": (Stat.RANK,), "pendulum scale": (Stat.SCALE,)}
)
changeable.reads("<stats>")(lambda which: which)
figure.reads("<owner> [current] <original>? <changeable>")(
    lambda who, printed, which: Modify(who, which, 0, original=bool(printed))
)
figure.reads("1 <noun> 's <changeable>")(
    lambda kind, which: Modify(Pick(Group(kind, ON_FIELD, Who.BOTH)), which, 0)
)
figure.reads("the <original>? <changeable> of <holder>")(
    lambda printed, which, who: Modify(who, which, 0, original=bool(printed))
)
value = Rule[Amount]("value")
value.reads("<number>", "[equal to] <amount>")(lambda inner: inner)


@static.reads(
    "<figure> (become | becomes) <value>", "change <figure> to <value>", "make <figure> <value>"
)
def _(what: Modify, new: Amount) -> Statics | None:
    return (replace(what, amount=new, sets=True),) if _is_sound(what.cards, new) else None


def _shifted(plus: int, what: Modify, by: Amount, times: Amount | None = None) -> Statics | None:
    if isinstance(by, int):
        return (replace(what, amount=multiplied(plus * by, times)),)
    change = by if plus > 0 else Scaled(by, -1)
    return (replace(what, amount=change),) if not times and _is_sound(what.cards, by) else None


static.reads("<direction> <figure> by <value> <per>?")(_shifted)
shifted = Rule[int]("shifted").means({"increased": 1, "(reduced | decreased)": -1})
static.reads("<figure> (is | are) <shifted> by <value>")(
    lambda what, plus, by: _shifted(plus, what, by)
)
static.reads(
    "switch the [current] atk (and | /) def of <holder>",
    "switch <owner> [current] atk (and | /) def",
)(lambda who: (Switch(who),))
percentage = Rule[int]("percentage").means({"(halve | halved)": 50, "(double | doubled)": 200})


def _rescaled(share: int, what: Modify) -> Statics:
    return (replace(what, amount=share, sets=True, percent=True),)


static.reads("<percentage> <figure>")(_rescaled)
static.reads("<figure> (is | are | become | becomes) <percentage>")(
    lambda what, share: _rescaled(share, what)
)
static.reads("<owner> type becomes <race>", "change <owner> type to <race>")(
    lambda who, new: (Becomes(who, Aspect.RACE, new),)
)
static.reads("<owner> attribute becomes <attribute>", "change <owner> attribute to <attribute>")(
    lambda who, new: (Becomes(who, Aspect.ATTRIBUTE, new),)
)
static.reads("<owner> name becomes <name>")(lambda who, new: (Becomes(who, Aspect.NAME, new),))
static.reads(
    "negate <owner> effect",
    "<owner> effect are negated",
    "negate the effect of <holder>",
    "[all | the] effect of <holder> are negated",
)(lambda who: (Grant(who, Ability.NEGATED),))
static.reads(
    "you can normal summon 1 <noun> [during your main phase] [,]"
    r" in addition to your normal summon / set [\( you can only gain this effect once per turn \)]"
)(lambda kind: (ExtraNormalSummon(kind),))


def excepting(what: Lock, excluded: Trait | None) -> Lock:
    return replace(what, filter=what.filter.plus(excluded)) if excluded else what


statics = Rule[Statics]("statics")
statics.reads("<static>")(lambda found: found)
statics.reads("<static> , (also | and | but) [,] <statics>")(lambda first, more: first + more)
