"""Noun phrases: kinds of card, places, selections and amounts."""

from dataclasses import replace
from itertools import chain

from engine.effects import nouns
from engine.effects.nouns import (
    ANY_NUMBER,
    Among,
    Amount,
    Cards,
    Either,
    Except,
    Filter,
    Group,
    Having,
    Measuring,
    OfCategory,
    OfKind,
    Pick,
    Role,
    Top,
    Trait,
)
from engine.effects.traits import Mark, Marked, Originally
from engine.effects.trees import parts_of
from engine.effects.words import ON_FIELD, Aspect, Method, Position, Relation, Stat, Who, Zone
from engine.facts import ATTRIBUTES, FAN_KINDS, RACES, Category, Kind
from engine.text.parser import Rule

THIS_CARD = Filter((Among(Role.THIS),))

Place = tuple[Who, tuple[Zone, ...]]
Traits = tuple[Trait, ...]
Site = tuple[Who, tuple[Zone, ...], Traits]
"""A place, with what its wording also asks of the cards there."""
Span = tuple[int, int]

number = Rule("number", lambda word: int(word) if word.isdecimal() and len(word) < 7 else None)
name = Rule("name", lambda word: word[1:-1] if len(word) > 2 and word[0] == '"' else None)
race = Rule[str]("race").means({f"{each.lower()} [type]": each for each in RACES})
attribute = Rule[str]("attribute").means({f"{a.lower()} [attribute]": a for a in ATTRIBUTES})
stat = Rule[Stat]("stat").means(
    {"atk": Stat.ATK, "def": Stat.DEF, "level": Stat.LEVEL, "rank": Stat.RANK}
    | {"link rating": Stat.LINK, "pendulum scale": Stat.SCALE}
)
aspect = Rule[Aspect]("aspect").means({each.lower(): each for each in Aspect})
relation = Rule[Relation]("relation").means(
    {"or (less | lower | fewer)": Relation.AT_MOST, "or (more | higher)": Relation.AT_LEAST}
)
position = Rule[Position]("position").means(
    {
        "[face-up] attack position": Position.ATTACK,
        "[face-up] defense position": Position.DEFENSE,
        "face-down defense position": Position.SET,
    }
)
method = Rule[Method]("method").means(
    {each.lower(): each for each in Method if each is not Method.ALTER}
)
player = Rule[Who]("player").means(
    {"you": Who.YOU, "your opponent": Who.OPPONENT, "(each player | both players)": Who.BOTH}
    | {"the controller of this card": Who.YOU}
)
whose = Rule[Who]("whose").means(
    {"your": Who.YOU, "(your | an | the) opponent 's": Who.OPPONENT, "either player 's": Who.BOTH}
)

# What a card is

quality = Rule[Trait]("quality").means(
    {kind.lower(): OfKind(kind) for kind in Kind if kind not in FAN_KINDS}
    | {
        "legend": Marked(Mark.LEGEND),
        "linked": Marked(Mark.LINKED),
        "co-linked": Marked(Mark.CO_LINKED),
        "attack position": nouns.InPosition(Position.ATTACK),
        "defense position": nouns.InPosition(Position.DEFENSE),
    }
)
quality.reads("<race>")(lambda value: Having(Aspect.RACE, value))
quality.reads("<attribute>")(lambda value: Having(Aspect.ATTRIBUTE, value))
quality.reads("<name>")(nouns.InArchetype)
quality.reads("<method> summoned")(lambda how: nouns.SummonedBy(how.family))
quality.means({"normal summoned / set": nouns.SummonedBy(Method.NORMAL.family)})

rating = Rule[Stat]("rating").means({"level": Stat.LEVEL, "rank": Stat.RANK, "link": Stat.LINK})


@quality.reads("<rating> <number> <relation>?")
def _(which: Stat, value: int, bound: Relation | None) -> Trait:
    return Measuring(which, bound or Relation.EXACTLY, value)


listed_number = Rule[int]("listed_number")
listed_number.reads(", <number>")(lambda value: value)
numbers = Rule[tuple[int, ...]]("numbers")
numbers.reads("<number> <listed_number>* [,] (or | and / or) <number>")(
    lambda first, middle, last: (first, *middle, last)
)


def one_of_values(which: Stat, values: tuple[int, ...]) -> Trait:
    return any_of(*(Filter((Measuring(which, Relation.EXACTLY, value),)) for value in values))


quality.reads("<rating> <numbers>")(one_of_values)


@quality.reads("<rating> <number> (- | to) <number>")
def _(which: Stat, low: int, high: int) -> Trait | None:
    return one_of_values(which, tuple(range(low, high + 1))) if low < high <= 13 else None


further_rating = Rule[Stat]("further_rating")
further_rating.reads("/ <rating>")(lambda which: which)


@quality.reads("<rating> <further_rating> <further_rating>? <number> <relation>?")
def _(first: Stat, second: Stat, third: Stat | None, value: int, bound: Relation | None) -> Trait:
    stats = filter(None, (first, second, third))
    return any_of(*(Filter((Measuring(each, bound or Relation.EXACTLY, value),)) for each in stats))


def any_of(*alternatives: Filter) -> Trait:
    return Either(alternatives)


adjective = Rule[Trait]("adjective").means(
    {
        "face-up": nouns.FaceUp(),
        "(face-down | set)": nouns.FaceUp(face_up=False),
        "other": Except(THIS_CARD),
    }
)
adjective.reads("<quality>")(lambda trait: trait)
adjective.reads("non <quality>")(lambda trait: Except(Filter((trait,))))
listed_quality = Rule[Trait]("listed_quality")
listed_quality.reads("(, | /) <quality>")(lambda trait: trait)


says_and = Rule[bool]("says_and").means({"(or | and / or | /)": False, "and": True})


@adjective.reads("<quality> <listed_quality>* [,] <says_and> <quality>")
def _(first: Trait, middle: tuple[Trait, ...], is_listed: bool, last: Trait) -> Trait | None:
    traits = (first, *middle, last)
    # In "Level 4 Beast or LIGHT monster" it is unclear how far "Level 4" reaches.
    alike = len({(type(trait), getattr(trait, "aspect", None)) for trait in traits}) == 1
    found = any_of(*(Filter((trait,)) for trait in traits)) if alike else None
    return replace(found, listed=is_listed) if isinstance(found, Either) else found


def named(value: str) -> Filter:
    return Filter((Having(Aspect.NAME, value.removesuffix("(s)")),))


def _of(*categories: Category) -> Filter:
    return Filter((OfCategory(categories),))


head = Rule[Filter]("head").means(
    {
        "card": nouns.ANY_CARD,
        "monster": nouns.MONSTER,
        "monster card": Filter((OfCategory((Category.MONSTER,), as_card=True),)),
        "spell [card]": _of(Category.SPELL),
        "trap [card]": _of(Category.TRAP),
        "spell (/ | or | and | and / or) trap [card]": _of(Category.SPELL, Category.TRAP),
        "tuner": Filter((OfKind(Kind.TUNER), *nouns.MONSTER.traits)),
        "non monster card": _of(Category.SPELL, Category.TRAP),
        "non tuner": Filter((Except(Filter((OfKind(Kind.TUNER),))), *nouns.MONSTER.traits)),
        "token": Filter((OfKind(Kind.TOKEN), *nouns.MONSTER.traits)),
    }
)
head.reads("<name>")(named)
listed_name = Rule[str]("listed_name")
listed_name.reads(", <name>")(lambda value: value)


Rule[bool]("comma").means({",": True})
jointly = Rule[bool]("jointly").means({"or": False, "and / or": True})


@head.reads("<name> <listed_name>* <comma>? <jointly> <name>")
def _(
    first: str, middle: tuple[str, ...], comma: bool | None, is_joint: bool, last: str
) -> Filter | None:
    if comma and not middle:
        return None  # In 'a monster other than "A", or "B"', the comma ends the exception.
    return Filter((Either(tuple(map(named, (first, *middle, last))), is_joint),))


# The patterns of these two are in `details`.
measurement = Rule[Traits]("measurement")
detail = Rule[Traits]("detail")

plain_noun = Rule[Filter]("plain_noun")


@plain_noun.reads("<adjective>* <head> <detail>?")
def _(before: Traits, kind: Filter, after: Traits | None) -> Filter:
    return Filter((*before, *kind.traits, *(after or ())))


noun = Rule[Filter]("noun")
noun.reads("<plain_noun>")(lambda kind: kind)


exception = Rule[Trait]("exception")
_EXCEPT = "[,] (except [for] | other than)"
exception.reads(f"{_EXCEPT} this (card | one | monster)")(lambda: Except(THIS_CARD))
exception.reads(f"{_EXCEPT} [a | an | another] <noun>")(Except)


@exception.reads(f"{_EXCEPT} <plain_noun> and <plain_noun>")
def _(first: Filter, second: Filter) -> Trait | None:
    # In '"A" and "B" monsters' the first is an archetype too, which `noun` reads.
    is_whole = all(any(isinstance(t, OfCategory) for t in f.traits) for f in (first, second))
    return Except(Filter((any_of(first, second),))) if is_whole else None


# Where it is

zone = Rule[tuple[Zone, ...]]("zone").means(
    {
        "hand": (Zone.HAND,),
        "[main] deck": (Zone.DECK,),
        "extra deck": (Zone.EXTRA,),
        "gy": (Zone.GRAVEYARD,),
        "banishment": (Zone.BANISHED,),
        "[side of the] field": ON_FIELD,
        "monster zone": (Zone.MONSTER,),
        "spell (& | and | /) trap zone": (Zone.SPELL,),
        "field zone": (Zone.FIELD,),
        "pendulum zone": (Zone.PENDULUM,),
    }
)
further_zone = Rule[tuple[Zone, ...]]("further_zone")
further_zone.reads("(, | [,] or | [,] and / or | /) [[in | from | on] your | the] <zone>")(
    lambda zones: zones
)
zones = Rule[tuple[Zone, ...]]("zones")
zones.reads("<zone> <further_zone>*")(lambda first, more: tuple(chain(first, *more)))

place = Rule[Place]("place").means(
    {
        "you [currently] control": (Who.YOU, ON_FIELD),
        "your opponent [currently] controls": (Who.OPPONENT, ON_FIELD),
        "[currently] (on | from) (the | either) field": (Who.BOTH, ON_FIELD),
        "(in | from) ((either | any) [player 's] gy | (the | both | both players ') gys)": (
            Who.BOTH,
            (Zone.GRAVEYARD,),
        ),
        "in a pendulum zone": (Who.BOTH, (Zone.PENDULUM,)),
        "from the [main] deck": (Who.YOU, (Zone.DECK,)),
        "from the hand": (Who.YOU, (Zone.HAND,)),
        "in (a | either | any) field zone": (Who.BOTH, (Zone.FIELD,)),
        "in the gy": (Who.BOTH, (Zone.GRAVEYARD,)),
        "in the field zone": (Who.BOTH, (Zone.FIELD,)),
        "in the spell & trap zone": (Who.BOTH, (Zone.SPELL,)),
        "in the pendulum zone": (Who.BOTH, (Zone.PENDULUM,)),
        "in (a | the) monster zone": (Who.BOTH, (Zone.MONSTER,)),
    }
)
place.reads("[directly | currently] (in | from | on) <whose> <zones>")(
    lambda who, where: (who, where)
)

site = Rule[Site]("site")
site.reads("<place>")(lambda where: (where[0], where[1], ()))


def sited(kind: Filter, where: Site, *more: Trait | None) -> Group:
    in_backrow = Zone.SPELL in where[1] or Zone.PENDULUM in where[1]
    says_card = any(isinstance(each, OfCategory) and each.as_card for each in kind.traits)
    if in_backrow and (says_card or Zone.FIELD not in where[1]):
        kind = as_printed(kind)
    return Group(kind.plus(*where[2], *filter(None, more)), where[1], where[0])


def as_printed(kind: Filter) -> Filter:
    """Among the Spells and Traps, a "Monster Card" counts as one of them."""
    printed = Filter(tuple(each for each in kind.traits if Filter((each,)).verdicts is not None))
    if nouns.MONSTER.traits[0] not in parts_of(printed):
        return kind
    return Filter((Originally(printed), *(t for t in kind.traits if t not in printed.traits)))


group = Rule[Group]("group")
group.reads("<noun> <site>? <exception>?")(
    lambda kind, where, excluded: sited(kind, where or (Who.YOU, (), ()), excluded)
)
group.reads("<noun> <site> <detail> <exception>?")(
    lambda kind, where, more, excluded: sited(kind, where, *more, excluded)
)
group.reads("<noun> <exception> [,] <site>")(
    lambda kind, excluded, where: sited(kind, where, excluded)
)


# Which of them

role = Rule[Cards]("role").means(
    {
        "this [face-up] (card | monster)": Role.THIS,
        "(it | them)": Role.IT,
        "(that | those) [face-up] (monster | card) [your opponent controls]": Role.THAT,
        "the destroyed monster": Role.THAT,
        "(that | those | the) target": Role.TARGETS,
        "(the | that) attacking monster": Role.ATTACKER,
        "(the | that) (attack target | attacked monster)": Role.DEFENDER,
        "(the equipped monster | a monster equipped with this card)": Role.EQUIPPED,
        "the (rest | remaining card | excavated card)": Role.EXCAVATED,
    }
)
span = Rule[Span]("span").means({"(a | an)": (1, 1), "any number of": (1, ANY_NUMBER)})
span.reads("<number>")(lambda count: (count, count))
span.reads("(exactly | a total of) <number>")(lambda count: (count, count))
span.reads("at least <number>")(lambda count: (count, ANY_NUMBER))
span.reads("<number> or <number>")(lambda few, many: (few, many) if many == few + 1 else None)
span.reads("up to <number>")(lambda count: (1, count))
span.reads("<number> (or more | +)")(lambda count: (count, ANY_NUMBER))

cards = Rule[Cards]("cards")
cards.reads("<role>")(lambda which: which)
cards.reads("<number> random <group>")(lambda n, among: Pick(among, n, n, at_random=True))
cards.reads("another <group>")(lambda among: narrowed(Pick(among), Except(THIS_CARD)))
cards.reads("all <group>")(lambda among: among)
cards.reads("all <whose> <noun>")(lambda who, kind: Group(kind, ON_FIELD, who))
cards.reads("<span> of (them | the excavated card)")(
    lambda many: Pick(Group(among=Role.EXCAVATED), *many)
)
cards.reads("<span> excavated <noun>")(
    lambda many, kind: Pick(Group(kind, among=Role.EXCAVATED), *many)
)
cards.reads("<span> of <banished_group>")(lambda many, among: Pick(among, *many))
cards.reads("<span> banished <noun> <exception>?")(
    lambda many, kind, but: Pick(sited(kind, (Who.BOTH, (Zone.BANISHED,), ()), but), *many)
)
banished_group = Rule[Group]("banished_group")
banished_group.reads("your other banished <noun>")(
    lambda kind: sited(kind, (Who.YOU, (Zone.BANISHED,), ()), Except(THIS_CARD))
)
banished_group.reads("<whose> [currently] banished <noun> <exception>?")(
    lambda who, kind, but: sited(kind, (who, (Zone.BANISHED,), ()), but)
)
banished_group.reads(
    "your <noun> [,] that (is | are) banished [,] (or | and / or) [is | are] (in | on) your <zones>"
    " <exception>?"
)(lambda kind, where, but: sited(kind, (Who.YOU, (Zone.BANISHED, *where), ()), but))
banished_group.reads("your <noun> that (is | are) [currently] banished <exception>?")(
    lambda kind, but: sited(kind, (Who.YOU, (Zone.BANISHED,), ()), but)
)
cards.reads("this <method> summoned [/ set] card")(
    lambda how: Group(Filter((nouns.SummonedBy(how.family),)), among=Role.THIS)
)
cards.reads("the top card of <whose> deck")(lambda who: Top(1, who))
cards.reads("the top <number> card of <whose> deck", "<number> card from the top of <whose> deck")(
    Top
)


@cards.reads("<span> <group>")
def _(many: Span, among: Group) -> Cards | None:
    is_joint = any(isinstance(each, Either) and each.jointly for each in among.filter.traits)
    return None if is_joint and many == (1, 1) else Pick(among, *many)


cards.means({"this card (in | from) the gy": Group(THIS_CARD, (Zone.GRAVEYARD,))})


@cards.reads("this [face-up] card <place>")
def _(where: Place) -> Cards:
    return Group(THIS_CARD, where[1])


def located(selection: Cards, *default: Zone) -> Cards | None:
    """Supply the place that a verb implies. With none to supply, an unplaced phrase is refused."""
    if isinstance(selection, Pick):
        among = located(selection.group, *default)
        return replace(selection, group=among) if isinstance(among, Group) else None
    if isinstance(selection, Group) and not selection.zones and not selection.among:
        return replace(selection, zones=default) if default else None
    return selection


def narrowed(selection: Cards, trait: Trait | None) -> Cards | None:
    if trait is None:
        return selection
    if isinstance(selection, Pick):
        among = selection.group
        return replace(selection, group=replace(among, filter=among.filter.plus(trait)))
    if isinstance(selection, Group):
        return replace(selection, filter=selection.filter.plus(trait))
    return None


selection = Rule[Cards]("selection")
selection.reads("<cards>")(located)

# How much

owner = Rule[Cards]("owner").means({"(its | their)": Role.IT})
owner.reads("<role> ('s | ')")(lambda which: which)
original = Rule[bool]("original").means({"original": True})

# The patterns of these three are in `amounts`.
quantity = Rule[Amount]("quantity")
amount = Rule[Amount]("amount")
per = Rule[Amount]("per")
counter = Rule("counter_word", lambda word: word.title() if word[0].isalpha() else None)


def multiplied(base: int, by: Amount | None) -> Amount:
    return base if by is None else nouns.Scaled(by, base)
