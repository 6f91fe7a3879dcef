"""Noun phrases with an "or" in them. One is refused if a word might reach across the "or"."""

from engine.effects.nouns import (
    MONSTER,
    Among,
    Cards,
    Except,
    FaceUp,
    Filter,
    Group,
    Having,
    InArchetype,
    OfCategory,
    Pick,
    Trait,
)
from engine.effects.traits import Mentions
from engine.effects.words import Aspect, Who
from engine.text.nouns import Site, any_of, cards, named, noun, plain_noun, sited
from engine.text.parser import Rule


def _is_name(kind: Filter) -> bool:
    return any(isinstance(each, Having) and each.aspect is Aspect.NAME for each in kind.traits)


def _adjectives(kind: Filter) -> list[Trait]:
    return [each for each in kind.traits if not isinstance(each, OfCategory | FaceUp)]


def _stands_apart(first: Filter, second: Filter) -> bool:
    """With no article between them, both must be whole phrases that share no words."""
    if _is_name(first) or not first.traits:
        return False
    if _is_name(second):
        return len(second.traits) == 1
    own, others = _adjectives(second), _adjectives(first)
    if not second.traits or second.traits[-1].follows_noun:
        return False
    if MONSTER.traits[0] in first.traits:
        return len(second.traits) > 1 or bool(own and not others)
    return bool(own) and len(others) == 1 and type(others[0]) is type(own[0])


noun.reads("<plain_noun> [,] or (a | an) <noun>")(lambda *kinds: Filter((any_of(*kinds),)))
listed_noun = Rule[Filter]("listed_noun")
listed_noun.reads(", <plain_noun>")(lambda kind: kind)


@noun.reads("<plain_noun> (or | and / or) <plain_noun>")
def _either(*kinds: Filter) -> Filter | None:
    first, *rest = kinds
    if not all(_stands_apart(first, each) for each in rest):
        return None
    # A leading "face-up" covers all, unless another says which way up it is.
    has_own = any(isinstance(trait, FaceUp) for each in rest for trait in each.traits)
    shown = tuple(trait for trait in first.traits if trait == FaceUp() and not has_own)
    return Filter((*shown, any_of(*kinds)))


noun.reads("<plain_noun> <listed_noun> <listed_noun>* , (or | and / or) <plain_noun>")(
    lambda first, second, more, last: _either(first, second, *more, last)
)


@plain_noun.reads("<quality> (or | and / or) <quality> monster")
def _(first: Trait, second: Trait) -> Filter | None:
    """As in "Dragon or FIRE monster". Two of a sort make an `adjective`."""
    sorts = {(type(each), getattr(each, "aspect", None)) for each in (first, second)}
    is_plain = isinstance(first, Having | InArchetype) and isinstance(second, Having)
    either = any_of(Filter((first,)), Filter((second,)))
    return Filter((either, *MONSTER.traits)) if is_plain and len(sorts) == 2 else None


_MENTIONS = "[,] (or | and / or) [a | an | 1] <plain_noun> that"


@noun.reads(
    f"<name> {_MENTIONS} (mentions | mention) it [,]",
    f"<name> {_MENTIONS} specifically lists (it | that card) in its text [,]",
)
def _(value: str, kind: Filter) -> Filter:
    return Filter((any_of(named(value), kind.plus(Mentions(value))),))


@noun.reads(
    f"<name> <listed_name>* <last_name>? {_MENTIONS} mentions (either | any) of those card [,]"
)
def _(first: str, more: tuple[str, ...], last: str | None, kind: Filter) -> Filter:
    names = (first, *more, *filter(None, [last]))
    mentioning = (kind.plus(Mentions(each)) for each in names)
    return Filter((any_of(*map(named, names), *mentioning),))


Rule[str]("last_name").reads("[,] or <name>")(lambda value: value)

# "1 A, or 1 B"

option = Rule[Filter]("option")
option.reads("1 <noun>")(lambda kind: kind)
option.reads("1 <noun> <exception>")(Filter.plus)
further_option = Rule[Filter]("further_option")
further_option.reads(", <option>")(lambda kind: kind)


def _one_of(kinds: tuple[Filter, ...], where: Site | None, *shared: Trait | None) -> Cards:
    return Pick(sited(Filter((any_of(*kinds),)), where or (Who.YOU, (), ()), *shared))


_OPTIONS = "<option> <further_option>* [,] or 1 <noun>"


@cards.reads(f"{_OPTIONS} <site>? <exception>?", f"{_OPTIONS} , <site> <exception>?")
def _(
    first: Filter, more: tuple[Filter, ...], last: Filter, where: Site | None, but: Trait | None
) -> Cards:
    # An "except" at the end covers every alternative.
    return _one_of((first, *more, last), where, but)


cards.reads(f"{_OPTIONS} <exception> [,] <site>")(
    lambda first, more, last, but, where: _one_of((first, *more, last), where, but)
)
cards.reads(f"{_OPTIONS} <site> <detail> <exception>?")(
    # It is unclear how far the detail reaches, so it is asked of all.
    lambda first, more, last, where, traits, but: _one_of((first, *more, last), where, *traits, but)
)


@cards.reads("1 <placed_group> [,] or 1 <placed_group>")
def _(*groups: Group) -> Cards:
    excluded = (trait for trait in groups[-1].filter.traits[-1:] if isinstance(trait, Except))
    return Pick(sited(Filter(), anywhere_among(*groups), *excluded))


def anywhere_among(*groups: Group) -> Site:
    sides = {each.whose for each in groups}
    return (
        sides.pop() if len(sides) == 1 else Who.BOTH,
        tuple(dict.fromkeys(zone for each in groups for zone in each.zones)),
        (any_of(*(Filter((Among(each),)) for each in groups)),),
    )
