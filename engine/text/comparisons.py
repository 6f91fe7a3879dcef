"""Phrases that compare a card with another: "with the same Type as that monster"."""

from engine.effects.nouns import Cards, Filter, Measuring, Pick, Role, Sharing, StatOf, Trait
from engine.effects.selections import Shifted
from engine.effects.trees import rewritten
from engine.effects.words import Aspect, Relation, Stat
from engine.text.nouns import Site, Traits, any_of, cards, detail, measurement, sited
from engine.text.parser import Rule

Feature = Aspect | Stat

peer = Rule[Cards]("peer")
peer.reads("<role> ['s]", "[a | an | the] <placed_group>")(lambda cards: cards)
peer.reads("<role> had [when it was] [on the field]")(lambda cards: cards)

listed_feature = Rule[Feature]("listed_feature")
listed_feature.reads(", <feature>")(lambda what: what)
feature_list = Rule[tuple[Feature, ...]]("feature_list")
feature_list.reads("<feature>")(lambda what: (what,))
feature_list.reads("<feature> <listed_feature>* ([,] and | /) <feature>")(
    lambda first, more, last: (first, *more, last)
)

# A likeness is read as if to "that card", and then given the card that the text names, if it does.

same = Rule[Traits]("same")
same.reads("the same <original>? <feature_list>")(
    lambda printed, all_of: tuple(
        Sharing(each, Role.THAT, original=bool(printed)) for each in all_of
    )
)
unlike = Rule[Traits]("unlike")
unlike.reads("a different <original>? <feature_list>")(
    lambda printed, all_of: tuple(Sharing(each, Role.THAT, True, bool(printed)) for each in all_of)
)
beyond = Rule[Traits]("beyond")
beyond.reads("(a | an) <comparative> <gauge>")(
    lambda how, what: (Measuring(what[0], how, StatOf(what[0], Role.THAT), what[1]),)
)
signs = Rule[tuple[int, ...]]("signs").means(
    {"higher": (1,), "lower": (-1,), "higher or [1] lower": (1, -1)}
)
shifted_by = Rule[Traits]("shifted_by")


def _apart(gap: int, stat: Stat, signs: tuple[int, ...], printed: bool = False) -> Traits:
    values = (Shifted(StatOf(stat, Role.THAT, printed), sign * gap) for sign in signs)
    tests = tuple(Measuring(stat, Relation.EXACTLY, value, printed) for value in values)
    return tests if len(tests) == 1 else (any_of(*(Filter((each,)) for each in tests)),)


shifted_by.reads("<number> <rating> <signs>")(_apart)


def _to(traits: Traits, other: Cards | None) -> Traits:
    return rewritten(traits, lambda part: other if other and part is Role.THAT else part)


contrast = Rule[Traits]("contrast")
contrast.reads("[,] but [with] <unlike>", "[,] but [with] <beyond>", "[,] but <shifted_by>")(
    lambda traits: traits
)
different_from = Rule[Cards]("different_from")
different_from.reads("(from | than) <peer>")(lambda cards: cards)

measurement.reads("<same> (as | that) <peer> <contrast>?", "<same> <had> <contrast>?")(
    lambda alike, other, but: _to(alike + (but or ()), other)
)
Rule[Cards]("had").reads("<role> had [on the field]")(lambda cards: cards)
measurement.reads("<same> <contrast> [,] (as | than | from) <peer>")(
    lambda alike, but, other: _to(alike + but, other)
)
measurement.reads("<same> <contrast>")(lambda alike, but: alike + but)
measurement.reads("<unlike> <different_from>?")(_to)
detail.reads("whose <feature> is the same as <peer>")(lambda what, cards: (Sharing(what, cards),))
detail.reads("that (is | are) <shifted_by> than <peer>")(_to)
detail.reads("whose <gauge> is <number> <signs> than <peer>")(
    lambda what, gap, signs, other: _to(_apart(gap, what[0], signs, what[1]), other)
)

# Several cards "with the same name" are compared with one another, so these are for 1 card only.

implied = Rule[Traits]("implied")
implied.reads("with <role> 's name")(lambda other: (Sharing(Aspect.NAME, other),))
implied.means({"with (its | that | that same) name": (Sharing(Aspect.NAME, Role.IT),)})
implied.reads("with <same>", "with <beyond>")(lambda traits: traits)


@cards.reads("1 <noun> <implied> [,] <site> <exception>?")
def _(kind: Filter, traits: Traits, where: Site, excluded: Trait | None) -> Cards:
    return Pick(sited(kind, where, *traits, excluded))


cards.reads("1 <noun> <site> <implied> <exception>?")(
    lambda kind, where, traits, excluded: Pick(sited(kind, where, *traits, excluded))
)
