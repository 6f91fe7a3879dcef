"""Selections of several kinds of card at once, or of a number that the duel decides."""

from dataclasses import replace

from engine.effects.nouns import (
    ANY_NUMBER,
    MONSTER,
    Among,
    Amount,
    Cards,
    Either,
    Except,
    Filter,
    Group,
    Having,
    InArchetype,
    Likeness,
    OfKind,
    Pick,
    Role,
    Trait,
)
from engine.effects.selections import Assortment, CountedPick, CountedTop, Including
from engine.effects.words import ON_FIELD, Aspect, Who, Zone
from engine.facts import Kind
from engine.text.nouns import (
    THIS_CARD,
    Place,
    Site,
    Span,
    cards,
    named,
    place,
    role,
    sited,
)
from engine.text.parser import Rule

share = Rule[Pick]("share")
share.reads("<span> <group>")(lambda many, among: Pick(among, *many))
further_share = Rule[Pick]("further_share")
further_share.reads(", <share>")(lambda one: one)


def assorted(parts: tuple[Pick, ...], span: Span | None = None) -> Assortment | None:
    """Parts with no place share that of the last, or the first's "excavated". `span` makes each
    part optional."""
    first, last = parts[0].group, parts[-1].group
    if any(type(part) is not Pick or part.alike or type(part.group) is not Group for part in parts):
        return None
    placed = [part.group for part in parts if part.group.zones]
    if (placed and (first.among or not last.zones)) or (last.among and not first.among):
        return None
    groups = [
        part.group if part.group.zones else replace(part.group, zones=last.zones, whose=last.whose)
        for part in parts
    ]
    sides = {each.whose for each in groups}
    # An "except" at the end covers every part.
    excluded = tuple(trait for trait in last.filter.traits[1:][-1:] if isinstance(trait, Except))
    union = Group(
        Filter((Either(tuple(each.filter for each in groups)), *excluded)),
        tuple(dict.fromkeys(zone for each in groups for zone in each.zones)),
        sides.pop() if len(sides) == 1 else Who.BOTH,
        first.among,
    )
    least, most = span or (sum(part.least for part in parts), sum(part.most for part in parts))
    shares = (
        Pick(each, 0 if span else part.least, part.most)
        for each, part in zip(groups, parts, strict=True)
    )
    return Assortment(union, least, most, parts=tuple(shares))


@cards.reads("<share> <further_share>* [,] and <share>")
def _(first: Pick, middle: tuple[Pick, ...], last: Pick) -> Cards | None:
    return assorted((first, *middle, last))


@cards.reads("<share> <further_share>* [,] and / or <share>")
def _(first: Pick, middle: tuple[Pick, ...], last: Pick) -> Cards | None:
    parts = (first, *middle, last)
    if _may_share_noun(first, last):
        return None
    return assorted(parts, (1, sum(part.most for part in parts)))


def _may_share_noun(first: Pick, last: Pick) -> bool:
    """In '1 "A" and/or 1 "B" card', "A" may be a name or an archetype."""
    own, others = first.group.filter.traits, last.group.filter.traits
    is_bare = len(own) == 1 and isinstance(own[0], Having) and own[0].aspect is Aspect.NAME
    return is_bare and not first.group.zones and any(map(_is_a_name, others[:1]))


bare_share = Rule[Pick]("bare_share")


@bare_share.reads("<span> <quality> [,]")
def _(many: Span, trait: Trait) -> Pick | None:
    return None if _is_a_name(trait) else Pick(Group(Filter((trait, *MONSTER.traits))), *many)


@cards.reads("<bare_share> <bare_share>* and <share>")
def _(first: Pick, more: tuple[Pick, ...], last: Pick) -> Cards | None:
    """As in "1 LIGHT and 1 DARK monster"."""
    is_monster = set(MONSTER.traits) <= set(last.group.filter.traits)
    return assorted((first, *more, last)) if is_monster else None


def _is_a_name(trait: Trait) -> bool:
    return isinstance(trait, InArchetype)


@cards.reads("1 excavated <noun> [,] or 1 [excavated] <noun>")
def _(*kinds: Filter) -> Cards:
    return Pick(Group(Filter((Either(kinds),)), among=Role.EXCAVATED))


inclusion = Rule[Filter]("inclusion").means(
    {"[,] including this card [you control | (on | in) your (field | hand)]": THIS_CARD}
)
inclusion.reads("[,] including [a | an | 1 | at least 1] <noun>")(lambda kind: kind)
cards.reads("<span> <group> <inclusion>")(
    lambda many, among, kind: Including(among, many[0], many[1], wanted=kind)
)
inclusion.reads("[,] including (a | an | 1 | at least 1) <noun> you control")(
    lambda kind: kind.plus(Among(Group(zones=ON_FIELD)))
)


_AT_LEAST_ONE = r"[\( min . 1 \)]"
"""An effect that could do nothing is not activated anyway."""


@cards.reads(
    f"as many <noun> <site>? <detail>? as possible {_AT_LEAST_ONE}",
    f"as many <noun> as possible <site> <detail>? {_AT_LEAST_ONE}",
)
def _(kind: Filter, where: Site | None, traits: tuple[Trait, ...] | None) -> Cards:
    return sited(kind, where or (Who.YOU, (), ()), *(traits or ()))


cards.reads("as many <noun> <site> as possible <detail>")(
    lambda kind, where, traits: sited(kind, where, *traits)
)
cards.reads(r"all <placed_group> \( min . 1 \)")(lambda among: among)
cards.reads(r"<span> <placed_group> \( min . 1 \)")(
    lambda many, among: Pick(among, *many) if many[1] == ANY_NUMBER else None
)


bounded_by = Rule[tuple[Amount, bool]]("bounded_by")
bounded_by.reads("[,] up to <amount>")(lambda value: (value, True))
bounded_by.reads("[,] equal to <amount>")(lambda value: (value, False))


# A group, and how the cards taken from it must compare with one another.
Batch = tuple[Group, Likeness | None]
batch = Rule[Batch]("batch")
batch.reads("<group>")(lambda among: (among, None))


@batch.reads(
    "<group> [,] <likeness> <exception>?", "[of] <banished_group> [,] <likeness> <exception>?"
)
def _(among: Group, alike: Likeness, excluded: Trait | None) -> Batch:
    return replace(among, filter=among.filter.plus(*filter(None, [excluded]))), alike


batch.reads("<noun> [,] <likeness> [,] <site> <exception>?")(
    lambda kind, alike, where, but: (sited(kind, where, but), alike)
)
batch.reads("of your <noun> <likeness> that are banished (or | and / or) in your <zones>")(
    lambda kind, alike, where: (Group(kind, (Zone.BANISHED, *where)), alike)
)


@cards.reads("[a number of | any number of] <batch> <bounded_by>")
def _(stock: Batch, bound: tuple[Amount, bool]) -> Cards:
    return CountedPick(stock[0], 1, ANY_NUMBER, alike=stock[1], amount=bound[0], up_to=bound[1])


cards.reads("[a number of] card from the top of <whose> deck [,] equal to <amount>")(
    lambda who, value: CountedTop(1, who, value)
)
cards.means({"this banished card": Group(THIS_CARD, (Zone.BANISHED,))})
cards.reads("<number> to <number> <group>")(
    lambda least, most, among: Pick(among, least, most) if 0 < least < most else None
)
cards.reads(r"up to <number> <group> \( min . 1 \)")(lambda most, among: Pick(among, 1, most))


@cards.reads("<span> <batch>")
def _(many: Span, stock: Batch) -> Cards | None:
    # One card "with the same Level" is being compared with some other card.
    return Pick(stock[0], *many, alike=stock[1]) if stock[1] and many[1] > 1 else None


cards.reads("any number of <banished_group>")(lambda among: Pick(among, 1, ANY_NUMBER))
cards.reads("<span> copies of <name> <site>")(
    lambda many, name, where: Pick(sited(named(name), where), *many)
)


@cards.reads("1 <noun> on each field")
def _(kind: Filter) -> Cards | None:
    return assorted(tuple(Pick(Group(kind, ON_FIELD, who)) for who in (Who.YOU, Who.OPPONENT)))


@cards.reads(
    "(1 each of | 1) <name> <listed_name>* [,] and <name> <site>",
    "<name> <listed_name>* [,] and <name> <site>",
)
def _(first: str, more: tuple[str, ...], last: str, where: Site) -> Cards | None:
    return assorted(tuple(Pick(sited(named(each), where)) for each in (first, *more, last)))


@cards.reads("1 <name> <listed_name> <listed_name>* , and <name>")
def _(first: str, second: str, more: tuple[str, ...], last: str) -> Cards | None:
    """One of each, in the place that the verb implies."""
    return assorted(tuple(Pick(Group(named(each))) for each in (first, second, *more, last)))


@cards.reads(r"<number> <noun> \( 1 <place> and 1 <place> \)")
def _(count: int, kind: Filter, *places: Place) -> Cards | None:
    parts = tuple(Pick(Group(kind, zones, who)) for who, zones in places)
    return assorted(parts) if count == len(parts) else None


# No sentence that the grammar reads has a "they" other than the opponent.
place.reads("(in | on | from) their <zones>")(lambda where: (Who.OPPONENT, where))
place.means({"they control": (Who.OPPONENT, ON_FIELD)})

# Pronouns with more to them

role.means({"this (equip | set) card": Role.THIS})
cards.reads("this [face-up] monster <place>")(lambda where: Group(THIS_CARD, where[1]))
cards.reads("<span> of those [destroyed] (monster | card)")(
    lambda many: Pick(Group(among=Role.THAT), *many)
)
cards.means({"one of those (monster | card)": Pick(Group(among=Role.THAT))})
pointed_at = Rule[Role]("pointed_at").means(
    {"(that | those) [face-up] (monster | card)": Role.THAT, "that target": Role.TARGETS}
)


@role.reads("<pointed_at> <place>")
def _(which: Role, where: Place) -> Cards | None:
    # "That monster your opponent controls" is a plain role.
    is_plain = which is Role.THAT and where == (Who.OPPONENT, ON_FIELD)
    return None if is_plain else Group(Filter((Among(which),)), where[1], where[0])


@role.reads("(that | those) <noun>")
def _(kind: Filter) -> Cards | None:
    """As in "that Synchro Monster". The filter guards against the wrong "that"."""
    is_printed = kind.verdicts is not None
    is_plain = kind in (MONSTER, Filter()) or OfKind(Kind.TOKEN) in kind.traits
    return Group(kind, among=Role.THAT) if is_printed and not is_plain else None
