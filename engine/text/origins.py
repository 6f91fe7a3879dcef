"""Phrases about how this card was Summoned, and what it was made from."""

from engine.effects.conditions import AllOf, Compare, Condition, Exists, Is, On
from engine.effects.memory import JUST_SO, THIS_WAY, SummonedAs, UsedFor, WasMaterial
from engine.effects.nouns import (
    Amount,
    Count,
    Filter,
    Group,
    Role,
    StatOf,
    SummonedBy,
    Trait,
)
from engine.effects.words import Happening, Method, Relation, Stat, Who, Zone
from engine.text.amounts import countable
from engine.text.blames import Blame, blamed
from engine.text.conditions import ANYWHERE, Methods, fact, subject
from engine.text.meanings import Continuous, Lead
from engine.text.nouns import THIS_CARD, Place, any_of, group, quantity, sited
from engine.text.parser import Rule
from engine.text.sentences import lead_part, standing
from engine.text.situations import Counted


def summoned_as(*patterns: On) -> Condition:
    ways = tuple(Filter((SummonedAs(each),)) for each in patterns)
    return Is(Role.THIS, ways[0] if len(ways) == 1 else Filter((any_of(*ways),)))


# "This way", which `ways` works out later

_THIS_WAY = "[this (card | monster) is] [special | normal] summoned this way"
lead_part.means(
    {
        f"if {_THIS_WAY}": Lead((THIS_WAY,)),
        f"when {_THIS_WAY}": Lead((THIS_WAY,), says_when=True),
        "when you do": Lead((JUST_SO,), says_when=True),
    }
)
fact.means(
    {
        "this card was [special | normal] summoned this way": summoned_as(THIS_WAY),
        "you control this card [,] summoned this way": summoned_as(THIS_WAY),
        "this card , summoned this way , is in the monster zone": summoned_as(THIS_WAY),
    }
)
subject.means({"this card summoned this way": (THIS_CARD.plus(SummonedAs(THIS_WAY)), Who.BOTH, ())})
standing.reads("if you do , <statics> .")(lambda found: Continuous(found, summoned_as(JUST_SO)))
standing.reads("if this card is [special | normal] summoned this way , <statics> .")(
    lambda found: Continuous(found, summoned_as(THIS_WAY))
)
standing.reads("if this card is normal summoned without tribute , <statics> .")(
    lambda found: Continuous(found, summoned_as(On(Happening.SUMMON, details=(Method.NORMAL,))))
)

# By what, and from where

_WAS = "(this card was | you control this card (that was | ,))"


@fact.reads(f"{_WAS} <methods> summoned <source>? <blames>?")
def _(how: Methods, start: Place | None, why: tuple[Blame, ...] | None) -> Condition | None:
    owner, where = start or ANYWHERE
    patterns = blamed(On(Happening.SUMMON, details=how, origins=where, owner=owner), why)
    return summoned_as(*patterns) if patterns and (start or why) else None


# From what

_AS_MATERIAL = (
    "[as [a | the | its | any of its] [fusion | synchro | xyz | link] material [monster]]"
)
ingredient = Rule[Exists]("ingredient")


@ingredient.reads("<counted> <venue>?")
def _(what: Counted, where: Place | None) -> Exists | None:
    if what.alike or (where and where[0] is not Who.BOTH):
        return None
    # "1 Dragon" does not forbid a second.
    relation, count = (Relation.AT_LEAST, 1) if what.tally == (Relation.EXACTLY, 1) else what.tally
    return Exists(UsedFor(what.kind, where[1] if where else ()), relation, count)


recipe = Rule[Condition]("recipe")
recipe.reads(f"[,] ([by] using | by tribute) <ingredient> {_AS_MATERIAL}")(lambda test: test)
recipe.reads("[,] [by] using <tally> [fusion | synchro | xyz | link] material")(
    lambda many: Exists(UsedFor(), *many)
)


@recipe.reads(f"[,] [by] using only <ingredient> {_AS_MATERIAL}")
def _(test: Exists) -> Condition:
    return AllOf((test, Compare(Count(test.group), Relation.EXACTLY, Count(UsedFor()))))


fact.reads(f"{_WAS} <methods> summoned <recipe>")(
    lambda how, test: AllOf((Is(Role.THIS, Filter((SummonedBy(how),))), test))
)
says_when = Rule[bool]("says_when").means({"if": False, "when": True})


@lead_part.reads(
    "<says_when> this card is <methods> summoned <recipe>",
    "<says_when> you <methods> summon this card <recipe>",
)
def _(when: bool, how: Methods, test: Condition) -> Lead:
    return Lead((On(Happening.SUMMON, Role.THIS, details=how),), (test,), says_when=when)


_ITS = "(its | this card 's)"
used_for = Rule[Methods]("used_for").means(
    {
        f"[that (was | were)] used as {_ITS} material": tuple(Method),
        f"[that (was | were)] used (for {_ITS} summon | to summon this card)": tuple(Method),
    }
)
used_for.reads(
    f"[that (was | were) | that you | you] (used | tributed) {_AS_MATERIAL}"
    f" for {_ITS} <methods> summon",
    f"[that (was | were) | that you | you] (used | tributed) {_AS_MATERIAL}"
    " for the <methods> summon of this card",
    "used to <methods> summon this card",
    f"used as {_ITS} <methods> material",
)(lambda how: how)

materials_used = Rule[UsedFor]("materials_used")
materials_used.reads("[fusion | synchro | xyz | link] material [monster] <used_for>")(
    lambda how: UsedFor(methods=how)
)
materials_used.reads("<noun> [[fusion | synchro] material [monster]] <used_for>")(
    lambda kind, how: UsedFor(kind, methods=how)
)
countable.reads("<materials_used>")(Count)


@quantity.reads(
    "the [total | combined] <original>? <stat> of [all] (the | the 2 | 1 | any) <materials_used>"
)
def _(printed: bool | None, which: Stat, cards: UsedFor) -> Amount:
    return StatOf(which, cards, bool(printed))


@group.reads("<noun> (in | from) your gy <used_for> <exception>?")
def _(kind: Filter, how: Methods, excluded: Trait | None) -> Group:
    return sited(kind, (Who.YOU, (Zone.GRAVEYARD,), ()), WasMaterial(how), excluded)
