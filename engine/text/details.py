"""What follows a noun: its stats, its history, and just where it is."""

from dataclasses import replace

from engine.effects import traits
from engine.effects.nouns import (
    ANY_CARD,
    Amount,
    Cards,
    Except,
    FaceUp,
    Filter,
    Measuring,
    Quantity,
    Role,
    Sharing,
    StatOf,
    SummonedBy,
)
from engine.effects.traits import FaceUpIn, Mark, Marked, Underwent
from engine.effects.words import ON_FIELD, Aspect, Method, Relation, Stat, Who, Zone
from engine.text.conditions import Events
from engine.text.nouns import (
    THIS_CARD,
    Place,
    Site,
    Traits,
    any_of,
    detail,
    measurement,
    one_of_values,
    site,
)
from engine.text.parser import Rule

comparative = Rule[Relation]("comparative").means(
    {
        "(less | lower)": Relation.BELOW,
        "(more | higher | greater)": Relation.ABOVE,
        "equal or (less | lower)": Relation.AT_MOST,
        "equal or (more | higher | greater)": Relation.AT_LEAST,
    }
)
comparison = Rule[Relation]("comparison").means(
    {
        "equal to": Relation.EXACTLY,
        "((less | lower) than or equal to | equal to or (less | lower) than)": Relation.AT_MOST,
        "((more | higher | greater) than or equal to"
        " | equal to or (more | higher | greater) than)": Relation.AT_LEAST,
    }
)
comparison.reads("<comparative> than")(lambda relation: relation)

Gauge = tuple[Stat, bool]
"""A stat, and whether its original value is meant."""
gauge = Rule[Gauge]("gauge")
gauge.reads("[current] <original>? <stat>")(lambda printed, which: (which, bool(printed)))

yardstick = Rule[Amount | Cards]("yardstick")
yardstick.reads("<amount>", "<number>", "<role> ['s]", "that of <role>")(lambda it: it)


def _measured(what: Gauge, relation: Relation, against: Amount | Cards) -> Traits:
    """In "less ATK than this card", the other card's same stat is meant."""
    amount = against if isinstance(against, int | Quantity) else StatOf(what[0], against)
    return (Measuring(what[0], relation, amount, what[1]),)


measurement.reads("<number> <relation>? <gauge>")(
    lambda value, bound, what: _measured(what, bound or Relation.EXACTLY, value)
)
measurement.reads("<number> <gauge> <relation>")(lambda n, what, bound: _measured(what, bound, n))
measurement.reads("[a | an] <gauge> of <number> <relation>?")(
    lambda what, value, bound: _measured(what, bound or Relation.EXACTLY, value)
)
measurement.reads("[a | an] <gauge> <comparison> <yardstick>")(_measured)
measurement.reads("[a | an] <comparative> <gauge> than <yardstick>")(
    lambda relation, what, against: _measured(what, relation, against)
)
measurement.reads("<numbers> <stat>")(lambda values, which: (one_of_values(which, values),))
measurement.means({"a level": (Measuring(Stat.LEVEL, Relation.AT_LEAST, 1),)})


@measurement.reads("<number> <relation>? atk (or | and / or) def")
def _(value: int, bound: Relation | None) -> Traits:
    tests = (Measuring(each, bound or Relation.EXACTLY, value) for each in (Stat.ATK, Stat.DEF))
    return (any_of(*(Filter((test,)) for test in tests)),)


@measurement.reads("<number> atk (and | /) def")
def _(value: int) -> Traits:
    return tuple(Measuring(each, Relation.EXACTLY, value) for each in (Stat.ATK, Stat.DEF))


peer = Rule[Cards]("peer")
peer.reads("<role> ['s]", "[a | an | the] <placed_group>")(lambda cards: cards)
peer.reads("<role> had [when it was] [on the field]")(lambda cards: cards)
Feature = Aspect | Stat


@measurement.reads("the same <original>? <feature> (as | that) <peer>")
def _(printed: bool | None, what: Feature, cards: Cards) -> Traits:
    return (Sharing(what, cards, original=bool(printed)),)


@measurement.reads("the same <original>? <feature> and <feature> as <role>")
def _(printed: bool | None, first: Feature, second: Feature, cards: Cards) -> Traits:
    return tuple(Sharing(each, cards, original=bool(printed)) for each in (first, second))


different_from = Rule[Cards]("different_from")
different_from.reads("(from | than) <peer>")(lambda cards: cards)


@measurement.reads("a different <original>? <feature> <different_from>?")
def _(printed: bool | None, what: Feature, cards: Cards | None) -> Traits:
    return (Sharing(what, cards or Role.THAT, differs=True, original=bool(printed)),)


detail.reads("whose <feature> is the same as <peer>")(lambda what, cards: (Sharing(what, cards),))
detail.reads("whose original name is <name>")(lambda name: (traits.Printed(name),))
measurement.reads("(a | an) <counter_word> counter [on it]")(lambda kind: (traits.Bearing(kind),))

_WITH = "(with | that has | that have)"
detail.reads(f"{_WITH} <measurement>")(lambda found: found)
detail.reads(f"{_WITH} <measurement> (and | /) <measurement>")(lambda first, second: first + second)
detail.reads("whose <gauge> (is | are) <comparison> <yardstick>")(_measured)
detail.reads("whose <gauge> equals <amount>")(
    lambda what, value: _measured(what, Relation.EXACTLY, value)
)
detail.reads("whose <gauge> (is | are) <number> <relation>?")(
    lambda what, value, bound: _measured(what, bound or Relation.EXACTLY, value)
)
_ITS_ORIGINAL = "(its | their) original atk"
_SUMMONABLE = Marked(Mark.NORMAL_SUMMONABLE)
detail.means(
    {
        "whose atk equals (its | their) own def": (Marked(Mark.EQUAL_STATS),),
        f"whose [current] atk is different from {_ITS_ORIGINAL}": (Marked(Mark.ATK_CHANGED),),
        f"whose [current] atk is higher than {_ITS_ORIGINAL}": (Marked(Mark.ATK_RAISED),),
        f"whose [current] atk is lower than {_ITS_ORIGINAL}": (Marked(Mark.ATK_LOWERED),),
        f"{_WITH} [xyz] material": (Marked(Mark.HAS_MATERIAL),),
        f"{_WITH} no [xyz] material": (Except(Filter((Marked(Mark.HAS_MATERIAL),))),),
        "that can be normal summoned / set": (_SUMMONABLE,),
        "that cannot be normal summoned / set": (Except(Filter((_SUMMONABLE,))),),
        "[that (was | were)] special summoned from the extra deck": (Marked(Mark.FROM_EXTRA_DECK),),
        "in maximum mode": (SummonedBy((Method.MAXIMUM,)),),
    }
)
detail.reads("that (was | were) <methods> summoned")(lambda how: (SummonedBy(how),))
detail.reads("equipped with (a | an) <plain_noun>")(lambda kind: (traits.EquippedWith(kind),))
detail.reads("that (is | are) not [a | an] <plain_noun>")(lambda kind: (Except(kind),))
as_material = Rule[bool]("as_material").means({"as [fusion | synchro] material": True})


@detail.reads(
    "that (mentions | mention | lists) <name> <as_material>?",
    "that specifically lists <name> <as_material>? in its text",
)
def _(name: str, only_materials: bool | None) -> Traits:
    return (traits.Mentions(name, bool(only_materials)),)


@detail.reads("that (mentions | mention) <name> or <name> <as_material>?")
def _(first: str, second: str, only_materials: bool | None) -> Traits:
    each = (traits.Mentions(name, bool(only_materials)) for name in (first, second))
    return (any_of(*(Filter((trait,)) for trait in each)),)


@detail.reads("that (was | were) <participles> [there] this turn")
def _(patterns: Events) -> Traits:
    return (Underwent(tuple(replace(each, subject=ANY_CARD) for each in patterns)),)


# Places that also say something about the card

_MONSTERS = (Zone.MONSTER,)
site.means(
    {
        "[that] this card points to": (Who.BOTH, _MONSTERS, (Marked(Mark.POINTED_TO),)),
        "in this card 's column": (Who.BOTH, ON_FIELD, (Marked(Mark.IN_COLUMN),)),
        "[that is] equipped to this card": (
            Who.BOTH,
            (Zone.SPELL,),
            (traits.EquippedTo(Role.THIS),),
        ),
        "in (the | an) extra monster zone": (
            Who.BOTH,
            _MONSTERS,
            (Marked(Mark.IN_EXTRA_MONSTER_ZONE),),
        ),
        "in (the | a) main monster zone": (
            Who.BOTH,
            _MONSTERS,
            (Marked(Mark.IN_MAIN_MONSTER_ZONE),),
        ),
        "in your other pendulum zone": (Who.YOU, (Zone.PENDULUM,), (Except(THIS_CARD),)),
        "(in | from) your face-up extra deck": (Who.YOU, (Zone.EXTRA,), (FaceUp(),)),
    }
)
site.reads("(in | from) <whose> main monster zone")(
    lambda who: (who, _MONSTERS, (Marked(Mark.IN_MAIN_MONSTER_ZONE),))
)
site.reads("in <whose> extra monster zone")(
    lambda who: (who, _MONSTERS, (Marked(Mark.IN_EXTRA_MONSTER_ZONE),))
)
site.reads("<place> in this card 's column")(
    lambda where: (where[0], where[1], (Marked(Mark.IN_COLUMN),))
)


@site.reads("face-up <place>")
def _(where: Place) -> Site | None:
    can_show = set(where[1]) <= {*ON_FIELD, Zone.EXTRA}
    return (*where, (FaceUp(),)) if can_show else None


shown_zone = Rule[tuple[Zone, ...]]("shown_zone").means(
    {
        "face-up [(from | on) your] [side of the] field": ON_FIELD,
        "face-up [(from | in) your] extra deck": (Zone.EXTRA,),
    }
)


@site.reads("(in | from) your <zones> (, | [,] or | [,] and / or) <shown_zone> <further_zone>*")
def _(
    before: tuple[Zone, ...], shown: tuple[Zone, ...], after: tuple[tuple[Zone, ...], ...]
) -> Site:
    return Who.YOU, sum(after, before + shown), (FaceUpIn(shown),)


@site.reads("(in | from) your <shown_zone> <further_zone> <further_zone>*")
def _(
    shown: tuple[Zone, ...], second: tuple[Zone, ...], more: tuple[tuple[Zone, ...], ...]
) -> Site:
    return Who.YOU, sum(more, shown + second), (FaceUpIn(shown),)


site.reads("you control or in your <zones>")(lambda where: (Who.YOU, ON_FIELD + where, ()))
site.means(
    {
        "your opponent controls or in their gy": (Who.OPPONENT, (*ON_FIELD, Zone.GRAVEYARD), ()),
        "on the field (or | and / or | and) in (either gy | the gys)": (
            Who.BOTH,
            (*ON_FIELD, Zone.GRAVEYARD),
            (),
        ),
    }
)
