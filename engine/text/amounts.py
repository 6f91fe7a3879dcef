"""Numbers that are read from the duel."""

from engine.effects.nouns import (
    Amount,
    Cards,
    Count,
    CountAlike,
    CountersOn,
    Difference,
    Filter,
    Group,
    LifeOf,
    Likeness,
    Role,
    Scaled,
    StatOf,
    Trait,
)
from engine.effects.selections import Shifted, Sum
from engine.effects.words import ON_FIELD, Aspect, Stat, Who, Zone
from engine.text.nouns import Site, amount, per, quantity, sited
from engine.text.parser import Rule

MATERIAL_COUNT = Count(Group(among=Role.MATERIALS))

feature = Rule[Aspect | Stat]("feature").means({"monster type": Aspect.RACE})
feature.reads("<aspect>", "<stat>")(lambda one: one)
likeness = Rule[Likeness]("likeness")
likeness.reads("with different <feature> [from each other]", r"\( with different <feature> \)")(
    lambda it: Likeness(it, same=False)
)
likeness.reads("with the same <feature> [as each other]")(lambda it: Likeness(it, same=True))

placed_group = Rule[Group]("placed_group")
placed_group.reads("<group>")(lambda among: among if among.zones else None)
placed_group.reads("[of] <banished_group>")(lambda among: among)

countable = Rule[Amount]("countable").means(
    {"[xyz] material attached to this card": MATERIAL_COUNT}
)
countable.reads("<placed_group>")(Count)
countable.reads("[currently] banished <noun>")(
    lambda kind: Count(Group(kind, (Zone.BANISHED,), Who.BOTH))
)
countable.reads("[xyz] material attached to (a | all) monster <place>", "xyz material <place>")(
    lambda where: (
        Count(Group(zones=(Zone.MATERIAL,), whose=where[0])) if where[1] == ON_FIELD else None
    )
)
countable.reads("<placed_group> <likeness>")(CountAlike)
countable.reads("<counter_word> counter on <role>")(CountersOn)
countable.reads("<counter_word> counter <place>")(
    lambda kind, where: CountersOn(kind, Group(zones=where[1], whose=where[0]))
)


@countable.reads("<noun> <likeness> <site> <exception>?")
def _(kind: Filter, alike: Likeness, where: Site, excluded: Trait | None) -> Amount:
    return CountAlike(sited(kind, where, excluded), alike)


@countable.reads("different <feature> (of | among [the]) <placed_group>")
def _(what: Aspect | Stat, among: Group) -> Amount:
    return CountAlike(among, Likeness(what, same=False))


@countable.reads("different <feature> <site>")
def _(what: Aspect | Stat, where: Site) -> Amount:
    return CountAlike(sited(Filter(), where), Likeness(what, same=False))


@quantity.reads(
    "the [total | combined] <original>? [current] <stat> of <role> [in the gy | on the field]",
    "the (total | combined) <original>? <stat> of [all | the] <placed_group>",
)
def _(printed: bool | None, which: Stat, cards: Cards) -> Amount:
    return StatOf(which, cards, bool(printed))


quantity.reads(
    "<owner> [current | combined | total] <original>? <stat> [in the gy | on the field]"
)(lambda who, printed, which: StatOf(which, who, bool(printed)))
quantity.reads("the <original>? <stat> [that] <role> had [on the field]")(
    lambda printed, which, cards: StatOf(which, cards, bool(printed))
)
quantity.reads("the (total | combined) <original>? <stat> <role> had [on the field]")(
    lambda printed, which, cards: StatOf(which, cards, bool(printed))
)


@quantity.reads(
    "the [total | combined] <original>? level (/ | and) rank of <role>",
    "the (total | combined) <original>? level (/ | and) rank of [all] <placed_group>",
)
def _level_or_rank(printed: bool | None, cards: Cards) -> Amount:
    return Sum(tuple(StatOf(each, cards, bool(printed)) for each in (Stat.LEVEL, Stat.RANK)))


quantity.reads("<owner> <original>? level / rank")(
    lambda who, printed: _level_or_rank(printed, who)
)
quantity.reads("<whose> lp")(lambda who: None if who is Who.BOTH else LifeOf(who))
quantity.reads("the [total | combined] number of <countable>")(lambda inner: inner)
quantity.reads(r"\[ <amount> \]")(lambda inner: inner)
quantity.reads("the difference between <quantity> and <quantity>")(Difference)
quantity.means(
    {
        "the difference (between your lp and your opponent 's | between your and your"
        " opponent 's lp"
        " | in [both players '] lp)": Difference(LifeOf(Who.YOU), LifeOf(Who.OPPONENT)),
        "the number of [xyz] material this card has": MATERIAL_COUNT,
    }
)

amount.reads("<quantity>")(lambda inner: inner)
amount.reads("<quantity> x <number>")(Scaled)
amount.reads("<number> x <quantity>")(lambda times, inner: Scaled(inner, times))
amount.reads("<quantity> + <number>")(Shifted)
amount.reads("half [of] <quantity>")(lambda inner: Scaled(inner, over=2))
amount.reads("(double | twice) <quantity>")(lambda inner: Scaled(inner, 2))

per.reads("for (each | every) <countable>", "x the number of <countable>")(lambda inner: inner)
