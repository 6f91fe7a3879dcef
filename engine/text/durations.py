"""Clauses that leave something in force for a while."""

from dataclasses import replace

from engine.effects.conditions import On
from engine.effects.flow import ActivatedFrom
from engine.effects.nouns import Cards, Filter, Group, Pick, Role, Trait
from engine.effects.statics import (
    Ability,
    BanishedInstead,
    Deed,
    ExtraNormalSummon,
    Grant,
    Lock,
    NormalSummons,
    OnCards,
    Static,
)
from engine.effects.steps import Apply, Steps, Until
from engine.effects.words import Zone
from engine.text.conditions import fact
from engine.text.locks import save_by
from engine.text.meanings import Activated, Lead, Sentence
from engine.text.older import older
from engine.text.parser import Rule
from engine.text.statics import excepting
from engine.text.steps import EVEN_IF, clause

_FOR_A_WHILE = (Lock, BanishedInstead, ExtraNormalSummon, NormalSummons)


def _applied(
    found: tuple[Static, ...], how_long: Until | None, tether: Cards | None = None
) -> Steps | None:
    if how_long is None and any(isinstance(each, _FOR_A_WHILE) for each in found):
        return None  # No effect locks a player for ever: the duration was missed.
    first, *rest = found
    # The cards are chosen once, however many things then happen to them.
    chosen = first.cards if isinstance(first, OnCards) and isinstance(first.cards, Pick) else None
    rest = [
        replace(s, cards=Role.AFFECTED) if isinstance(s, OnCards) and s.cards == chosen else s
        for s in rest
    ]
    return tuple(Apply(each, how_long or Until.FOREVER, tether) for each in (first, *rest))


clause.reads(r"<static> [\( if any \)] <duration>?", "(make | have) <static> <duration>?")(_applied)
clause.reads(f"<until> {EVEN_IF} , <statics>")(lambda how_long, found: _applied(found, how_long))
clause.reads(r"[make | have] <static> \( even if this card leaves the field \)")(
    lambda found: _applied(found, None)
)
clause.reads(f"<lock> <until> <exception> {EVEN_IF}")(
    lambda what, how_long, excluded: (Apply(excepting(what, excluded), how_long),)
)
clause.reads("<lock> <until> [,] except by <methods> summon")(
    lambda what, how_long, spared: (
        (Apply(found, how_long),) if (found := save_by(what, spared)) else None
    )
)
clause.reads("<no_search> <until> [,] except by drawing them")(
    lambda what, how_long: (Apply(what, how_long),)
)


@clause.reads("<static> <until> <exception>")
def _(found: tuple[Static, ...], how_long: Until, excluded: Trait) -> Steps | None:
    """A ban on attacking, or a change to a whole group, with its exception last."""
    match found:
        case (Lock(deed=Deed.ATTACK) as ban,):
            return (Apply(excepting(ban, excluded), how_long),)
        case (OnCards(Group(among=None) as among) as change,):
            fewer = replace(among, filter=among.filter.plus(excluded))
            return (Apply(replace(change, cards=fewer), how_long),)
    return None


anchor = Rule[Cards]("anchor").means(
    {
        "while you control that face-up [special summoned] monster": Role.THAT,
        "while equipped by this effect": Role.THIS,
    }
)
anchor.reads(
    "(while | as long as) <role> (is | remains) [face-up] (on the field | in the monster zone)"
)(lambda cards: cards)


def _anchored(found: tuple[Static, ...], cards: Cards) -> Steps | None:
    # A change to a card ends by itself when that card leaves.
    is_its_own = cards is Role.IT and all(isinstance(each, OnCards) for each in found)
    return _applied(found, Until.FOREVER, None if is_its_own else cards)


clause.reads("<static> [,] <anchor>")(_anchored)
clause.reads("<anchor> , <statics>")(lambda cards, found: _anchored(found, cards))
clause.reads("<static> while face-up (on the field | in the monster zone)")(
    lambda found: _applied(found, None)
)
_THIS_TURN = "during your main phase this turn"
_BESIDES = (
    "[,] in addition to your normal summon / set"
    r" [\( you can only gain this effect once per turn \)]"
)


@clause.reads(
    f"{_THIS_TURN} , you can normal summon 1 <noun> <exception>? {_BESIDES}",
    f"you can normal summon 1 <noun> {_THIS_TURN} <exception>? {_BESIDES}",
)
def _(kind: Filter, excluded: Trait | None) -> Steps:
    return (Apply(ExtraNormalSummon(kind.plus(*filter(None, [excluded]))), Until.END_OF_TURN),)


@older.reads(f"after <events> , you can normal summon 1 <noun> {_THIS_TURN} {_BESIDES} .")
def _(patterns: tuple[On, ...], kind: Filter) -> Sentence:
    """It is played as a mandatory Trigger Effect."""
    extra = Apply(ExtraNormalSummon(kind), Until.END_OF_TURN)
    return Activated(Lead(patterns), False, (), (extra,))


clause.reads("you can conduct [up to] <number> normal summons / sets this turn , not just 1")(
    lambda total: (Apply(NormalSummons(total), Until.END_OF_TURN),)
)
clause.reads("banish <role> when (it leaves | they leave) the field")(
    lambda cards: (Apply(Grant(cards, Ability.BANISHED_ON_LEAVING)),)
)

# Some locks bind only a player who took the short way.
fact.means({"you activated this card from your hand": ActivatedFrom(Zone.HAND)})
