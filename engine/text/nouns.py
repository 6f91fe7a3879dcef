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
from engine.effects.words import ON_FIELD, Aspect, Method, Position, Relation, Stat, Who, Zone
from engine.facts import Category, Kind
from engine.text.parser import Rule

RACES = (
    "Aqua", "Beast", "Beast-Warrior", "Celestial Warrior", "Creator God", "Cyberse", "Cyborg",
    "Dinosaur", "Divine-Beast", "Dragon", "Fairy", "Fiend", "Fish", "Galaxy", "High Dragon",
    "Illusion", "Insect", "Machine", "Magical Knight", "Omega Psychic", "Plant", "Psychic", "Pyro",
    "Reptile", "Rock", "Sea Serpent", "Spellcaster", "Thunder", "Warrior", "Winged Beast", "Wyrm",
    "Zombie",
)  # fmt: skip
ATTRIBUTES = ("DARK", "DIVINE", "EARTH", "FIRE", "LIGHT", "WATER", "WIND")
THIS_CARD = Filter((Among(Role.THIS),))

Place = tuple[Who, tuple[Zone, ...]]
Span = tuple[int, int]

number = Rule("number", lambda word: int(word) if word.isdecimal() and len(word) < 7 else None)
name = Rule("name", lambda word: word[1:-1] if len(word) > 2 and word[0] == '"' else None)
race = Rule[str]("race").means({f"{each.lower()} [type]": each for each in RACES})
attribute = Rule[str]("attribute").means({f"{a.lower()} [attribute]": a for a in ATTRIBUTES})
stat = Rule[Stat]("stat").means(
    {"atk": Stat.ATK, "def": Stat.DEF, "level": Stat.LEVEL, "rank": Stat.RANK}
    | {"link rating": Stat.LINK}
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
method = Rule[Method]("method").means({each.lower(): each for each in Method})
player = Rule[Who]("player").means(
    {"you": Who.YOU, "your opponent": Who.OPPONENT, "(each player | both players)": Who.BOTH}
)
whose = Rule[Who]("whose").means(
    {"your": Who.YOU, "(your | an | the) opponent 's": Who.OPPONENT, "either player 's": Who.BOTH}
)

# What a card is

quality = Rule[Trait]("quality").means(
    {kind.lower(): OfKind(kind) for kind in Kind}
    | {
        "attack position": nouns.InPosition(Position.ATTACK),
        "defense position": nouns.InPosition(Position.DEFENSE),
    }
)
quality.reads("<race>")(lambda value: Having(Aspect.RACE, value))
quality.reads("<attribute>")(lambda value: Having(Aspect.ATTRIBUTE, value))
quality.reads("<name>")(nouns.InArchetype)
quality.reads("<method> summoned")(lambda how: nouns.SummonedBy(how.family))

rating = Rule[Stat]("rating").means({"level": Stat.LEVEL, "rank": Stat.RANK, "link": Stat.LINK})


@quality.reads("<rating> <number> <relation>?")
def _(which: Stat, value: int, bound: Relation | None) -> Trait:
    return Measuring(which, bound or Relation.EXACTLY, value)


@quality.reads("<rating> <number> or <number>")
def _(which: Stat, *values: int) -> Trait:
    return any_of(*(Filter((Measuring(which, Relation.EXACTLY, value),)) for value in values))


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
listed_quality.reads(", <quality>")(lambda trait: trait)


@adjective.reads("<quality> <listed_quality>* [,] (or | and / or) <quality>")
def _(first: Trait, middle: tuple[Trait, ...], last: Trait) -> Trait | None:
    traits = (first, *middle, last)
    # In "Level 4 Beast or LIGHT monster" it is unclear how far "Level 4" reaches.
    alike = len({(type(trait), getattr(trait, "aspect", None)) for trait in traits}) == 1
    return any_of(*(Filter((trait,)) for trait in traits)) if alike else None


def named(value: str) -> Filter:
    return Filter((Having(Aspect.NAME, value),))


def _of(*categories: Category) -> Filter:
    return Filter((OfCategory(categories),))


head = Rule[Filter]("head").means(
    {
        "card": nouns.ANY_CARD,
        "monster [card]": nouns.MONSTER,
        "spell [card]": _of(Category.SPELL),
        "trap [card]": _of(Category.TRAP),
        "spell (/ | or | and | and / or) trap [card]": _of(Category.SPELL, Category.TRAP),
        "tuner": Filter((OfKind(Kind.TUNER), *nouns.MONSTER.traits)),
        "non tuner": Filter((Except(Filter((OfKind(Kind.TUNER),))), *nouns.MONSTER.traits)),
        "token": Filter((OfKind(Kind.TOKEN), *nouns.MONSTER.traits)),
    }
)
head.reads("<name>")(named)

measurement = Rule[tuple[Trait, ...]]("measurement")
measurement.reads("<number> <relation>? <stat>")(
    lambda value, bound, which: (Measuring(which, bound or Relation.EXACTLY, value),)
)
measurement.reads("the same <aspect> as <role>")(lambda what, cards: (nouns.Sharing(what, cards),))
detail = Rule[tuple[Trait, ...]]("detail")
detail.reads("with <measurement>")(lambda traits: traits)
detail.reads("with <measurement> (and | /) <measurement>")(lambda first, second: first + second)

noun = Rule[Filter]("noun")


@noun.reads("<adjective>* <head> <detail>?")
def _(before: tuple[Trait, ...], kind: Filter, after: tuple[Trait, ...] | None) -> Filter:
    return Filter((*before, *kind.traits, *(after or ())))


exception = Rule[Trait]("exception").means({"[,] except this card": Except(THIS_CARD)})
exception.reads("[,] except [a | an] <noun>")(Except)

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
        "spell & trap zone": (Zone.SPELL,),
        "field zone": (Zone.FIELD,),
        "pendulum zone": (Zone.PENDULUM,),
    }
)
further_zone = Rule[tuple[Zone, ...]]("further_zone")
further_zone.reads("(, | [,] or | [,] and / or) <zone>")(lambda zones: zones)
zones = Rule[tuple[Zone, ...]]("zones")
zones.reads("<zone> <further_zone>*")(lambda first, more: tuple(chain(first, *more)))

place = Rule[Place]("place").means(
    {
        "you control": (Who.YOU, ON_FIELD),
        "your opponent controls": (Who.OPPONENT, ON_FIELD),
        "(on | from) (the | either) field": (Who.BOTH, ON_FIELD),
        "(in | from) (either gy | any gy | the gys)": (Who.BOTH, (Zone.GRAVEYARD,)),
    }
)
place.reads("(in | from | on) <whose> <zones>")(lambda who, where: (who, where))

group = Rule[Group]("group")


@group.reads("<noun> <place>? <exception>?")
def _(kind: Filter, where: Place | None, excluded: Trait | None) -> Group:
    who, inside = where or (Who.YOU, ())
    return Group(kind.plus(excluded) if excluded else kind, inside, who)


@group.reads("<noun> <place> <detail>")
def _(kind: Filter, where: Place, more: tuple[Trait, ...]) -> Group:
    return Group(kind.plus(*more), where[1], where[0])


# Which of them

role = Rule[Role]("role").means(
    {
        "this [face-up] card": Role.THIS,
        "(it | them)": Role.IT,
        "(that | those) [face-up] (monster | card) [your opponent controls]": Role.THAT,
        "the destroyed monster": Role.THAT,
        "(that | those | the) target": Role.TARGETS,
        "(the | that) attacking monster": Role.ATTACKER,
        "(the equipped monster | a monster equipped with this card)": Role.EQUIPPED,
        "the (rest | remaining card | excavated card)": Role.EXCAVATED,
    }
)
span = Rule[Span]("span").means({"(a | an)": (1, 1), "any number of": (1, ANY_NUMBER)})
span.reads("<number>")(lambda count: (count, count))
span.reads("up to <number>")(lambda count: (1, count))
span.reads("<number> (or more | +)")(lambda count: (count, ANY_NUMBER))

cards = Rule[Cards]("cards")
cards.reads("<role>")(lambda which: which)
cards.reads("<span> <group>")(lambda many, among: Pick(among, *many))
cards.reads("<number> random <group>")(lambda n, among: Pick(among, n, n, at_random=True))
cards.reads("all <group>")(lambda among: among)
cards.reads("all <whose> <noun>")(lambda who, kind: Group(kind, ON_FIELD, who))
cards.reads("<span> of (them | the excavated card)")(
    lambda many: Pick(Group(among=Role.EXCAVATED), *many)
)
cards.reads("<span> excavated <noun>")(
    lambda many, kind: Pick(Group(kind, among=Role.EXCAVATED), *many)
)
cards.reads("<span> of your banished <noun>")(
    lambda many, kind: Pick(Group(kind, (Zone.BANISHED,)), *many)
)
cards.reads("the top card of <whose> deck")(lambda who: Top(1, who))
cards.reads("the top <number> card of <whose> deck", "<number> card from the top of <whose> deck")(
    Top
)


@cards.reads("this [face-up] card <place>")
def _(where: Place) -> Cards:
    return Group(THIS_CARD, where[1])


@cards.reads("1 <noun> [,] or 1 <group>")
def _(first: Filter, second: Group) -> Cards | None:
    # An "except" at the end would cover both alternatives.
    excluded = tuple(t for t in second.filter.traits[-1:] if isinstance(t, Except))
    return Pick(replace(second, filter=Filter((any_of(first, second.filter), *excluded))))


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

owner = Rule[Role]("owner").means({"(its | their)": Role.IT})
owner.reads("<role> 's")(lambda which: which)
original = Rule[bool]("original").means({"original": True})

quantity = Rule[Amount]("quantity")
quantity.reads("<owner> <original>? <stat>")(
    lambda who, printed, which: nouns.StatOf(which, who, bool(printed))
)
quantity.reads("the <original>? <stat> of <role> [in the gy]")(
    lambda printed, which, who: nouns.StatOf(which, who, bool(printed))
)
quantity.reads("<whose> lp")(nouns.LifeOf)
quantity.reads("the number of <group>")(lambda among: nouns.Count(among) if among.zones else None)
quantity.reads(r"\[ <quantity> \]")(lambda inner: inner)

amount = Rule[Amount]("amount")
amount.reads("<quantity>")(lambda inner: inner)
amount.reads("<quantity> x <number>")(nouns.Scaled)
amount.reads("half [of] <quantity>")(lambda inner: nouns.Scaled(inner, over=2))

counter = Rule("counter_word", lambda word: word.title() if word[0].isalpha() else None)
per = Rule[Amount]("per")
per.reads("for each <group>")(lambda among: nouns.Count(among) if among.zones else None)
per.reads("for each <counter_word> counter on <role>")(nouns.CountersOn)


def multiplied(base: int, by: Amount | None) -> Amount:
    return base if by is None else nouns.Scaled(by, base)
