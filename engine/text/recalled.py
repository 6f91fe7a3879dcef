"""Phrases that look back at what an effect has done: "the sent monster", "by this effect"."""

from dataclasses import replace

from engine.effects.conditions import Condition, Exists
from engine.effects.nouns import ANY_CARD, Amount, Cards, Count, Filter, Group, Pick, Role
from engine.effects.selections import ANY_MOVE, CountedPick, CountedTop, Fate, Handled, Lots
from engine.effects.steps import Draw
from engine.text.conditions import fact
from engine.text.nouns import Span, cards, group, per, quantity, role
from engine.text.parser import Rule
from engine.text.situations import Counted
from engine.text.steps import step

Fates = tuple[Fate, ...]

fate = Rule[Fates]("fate").means(
    {
        "sent": (Fate.SENT,),
        "destroyed": (Fate.DESTROYED,),
        "tributed": (Fate.TRIBUTED,),
        "discarded": (Fate.DISCARDED,),
        "banished": (Fate.BANISHED,),
        "added": (Fate.ADDED,),
        "(shuffled | placed)": (Fate.RETURNED,),
        "returned": (Fate.ADDED, Fate.RETURNED),
        "(drawn | drew)": (Fate.DRAWN,),
        "(revealed | excavated)": (Fate.REVEALED,),
        "[normal | tribute | flip | special | fusion | ritual | synchro | xyz | link] summoned": (
            Fate.SUMMONED,
        ),
        "changed": (Fate.TURNED,),
    }
)
# Each is in a tuple, since a rule cannot mean None.
agency = Rule[tuple[bool]]("agency").means(
    {
        "((by | with) (this | that) effect | this way)": (False,),
        "(to meet (the | this effect 's) requirement | to activate this (effect | card)"
        " | for this card 's activation)": (True,),
    }
)
_WHERE_TO = (
    "[to the gy | to (your | the) hand"
    " | into the deck | on [the] (top | bottom) of (the | your) deck]"
)

handled = Rule[Handled]("handled")


@handled.reads(f"<noun> [you | that (was | were)] <fate> {_WHERE_TO} <agency>?")
def _(kind: Filter, fates: Fates, how: tuple[bool] | None) -> Handled:
    return Handled(kind, fates=fates, as_cost=how and how[0])


handled_before = Rule[Handled]("handled_before")
handled_before.reads("<fate> <head>")(lambda fates, kind: Handled(kind, fates=fates))

role.reads("(the | that | those) <handled>")(lambda found: found)
role.reads("(the | that | those) <handled_before>")(
    # "The destroyed monster" and "the excavated cards" are roles of their own.
    lambda found: None if found.fates in ((Fate.DESTROYED,), (Fate.REVEALED,)) else found
)
role.reads("(the | that | those) revealed <head>")(
    lambda kind: Handled(kind, fates=(Fate.REVEALED,))
)
role.means(
    {
        "(the | that | those) (chosen | selected | targeted) (monster | card)": Role.TARGETS,
        "(those | the | both) targets": Role.TARGETS,
        "(the other card | the rest of the card | the other excavated card)": Role.EXCAVATED,
        "(that | those) excavated card": Role.EXCAVATED,
    }
)

group.reads("excavated <noun>")(lambda kind: Group(kind, among=Role.EXCAVATED))
cards.reads("any excavated <noun>")(lambda kind: Group(kind, among=Role.EXCAVATED))
cards.reads("<span> <noun> from [among] (them | those card | the excavated card)")(
    lambda many, kind: Pick(Group(kind, among=Role.EXCAVATED), *many)
)


@cards.reads("<span> <noun> from [among] the <handled>")
def _(many: Span, kind: Filter, among: Handled) -> Cards:
    kind = kind.plus(*among.filter.traits)
    return Pick(replace(among, filter=kind, as_cost=bool(among.as_cost)), *many)


tallied = Rule[Amount]("tallied")
tallied.reads("<handled>")(Count)
tallied.reads("<handled_before>")(
    # "Each banished card" is every card that is banished.
    lambda found: Count(found) if found.fates[0] not in (Fate.BANISHED, Fate.SUMMONED) else None
)
tallied.means({"(monster | card) chosen": Count(Group(among=Role.TARGETS))})
cards.reads("<span> <noun> <fate> [to the gy] <agency>")(
    lambda many, kind, fates, how: Pick(Handled(kind, fates=fates, as_cost=how[0]), *many)
)

that_many = Rule[Amount]("that_many").means(
    {
        "(that many | (the | that) same number of | an equal number of)": Count(
            Handled(fates=ANY_MOVE)
        )
    }
)
up_to = Rule[bool]("up_to_that").means({"up to": True})
cards.reads("<up_to_that>? [exactly] <that_many> <batch>")(
    lambda at_most, count, stock: CountedPick(
        stock[0], alike=stock[1], amount=count, up_to=bool(at_most)
    )
)
cards.reads("<that_many> card from the top of <whose> deck")(
    lambda count, who: CountedTop(1, who, count)
)
step.reads("draw <that_many> card")(Draw)
step.reads("draw <that_many> card [that] you <fate>")(
    lambda _, fates: Draw(Count(Handled(fates=fates)))
)
quantity.reads("the number of <tallied>")(lambda count: count)
quantity.reads("the number [you] <fate> <agency>?")(
    lambda fates, how: Count(Handled(fates=fates, as_cost=how and how[0]))
)
per.reads("for each <tallied>")(lambda count: count)
per.reads("for every <number> <tallied>")(lambda size, count: Lots(count, size) if size else None)


def _were_handled(what: Counted, fates: Fates, how: tuple[bool] | None) -> Condition | None:
    found = Handled(what.kind, fates=fates, as_cost=how and how[0])
    return None if what.alike else Exists(found, *what.tally)


fact.reads(
    f"<counted> (was | were) <fate> {_WHERE_TO} <agency>",
)(_were_handled)
fact.reads(f"<counted> (is | are | was | were) among the card <fate> {_WHERE_TO} <agency>?")(
    lambda what, fates, how: _were_handled(what, fates, how or (False,))
)
fact.reads(f"you [have] <fate> <counted> {_WHERE_TO} <agency>")(
    lambda fates, what, how: _were_handled(what, fates, how)
)
fact.reads("you <fate> (a | an) <noun>")(
    # With no "by this effect", it is still this effect's doing: the compiler checks that it did so.
    lambda fates, kind: (
        _were_handled(Counted(kind), fates, None) if fates != (Fate.SUMMONED,) else None
    )
)
fact.reads("you <fate> <agency>")(lambda fates, how: _were_handled(Counted(ANY_CARD), fates, how))
fact.reads("<counted> (is | are | was | were) among (them | the excavated card)")(
    lambda what: _were_handled(what, (Fate.REVEALED,), (False,))
)
