"""What comes before the semicolon."""

from engine.effects import steps
from engine.effects.conditions import Compare
from engine.effects.flow import Require
from engine.effects.nouns import Cards, CountersOn, Except, Group, Pick, Role
from engine.effects.steps import Move, OneOf, Placing, Step, Steps
from engine.effects.words import ON_FIELD, Manner, Relation, Zone
from engine.text.nouns import THIS_CARD, Place, located, narrowed
from engine.text.parser import Rule
from engine.text.steps import Destination, clause, in_sequence

cost = Rule[Step]("cost")
cost.reads("<step>")(lambda one: one)
cost.reads("[either] <step> [,] or <step>")(lambda one, other: OneOf(((one,), (other,))))
cost.reads("target (<selection> | <in_view>)")(steps.Target)


Verb = tuple[Zone | None, Manner, tuple[Zone, ...]]
"""Where a verb sends cards, if it says; how; and where it implies that they are."""

verb = Rule[Verb]("verb").means(
    {
        "banish": (Zone.BANISHED, Manner.MOVE, ()),
        "destroy": (Zone.GRAVEYARD, Manner.DESTROY, ()),
        "tribute": (Zone.GRAVEYARD, Manner.TRIBUTE, (Zone.MONSTER,)),
        "discard": (Zone.GRAVEYARD, Manner.DISCARD, (Zone.HAND,)),
        "(send | return | shuffle | place)": (None, Manner.MOVE, ()),
    }
)
with_this = Rule[Steps]("with_this")


@with_this.reads("<verb> [both] this [face-up] card <place>? [,] and <cards> <destination>?")
def _(how: Verb, where: Place | None, cards: Cards, to: Destination | None) -> Steps | None:
    goal, manner, implied = how
    others = located(cards, *implied)
    if others is None or (goal is None) == (to is None):
        return None
    zones = where[1] if where else implied if manner is Manner.DISCARD else ()
    if isinstance(others, Pick):
        # In "this card and 1 monster from your GY", both are there.
        there = others.group.zones
        straddles = len({zone in ON_FIELD for zone in there}) > 1  # "Your hand or field"
        zones = zones or (() if straddles else there)
        others = narrowed(others, Except(THIS_CARD)) or others
    zone, placing = to or (goal or Zone.GRAVEYARD, Placing.PLAIN)
    this: Cards = Group(THIS_CARD, zones) if zones else Role.THIS
    return Move(this, zone, manner, placing), Move(others, zone, manner, placing)


clause.reads("<step> unless you <costs>")(lambda one, paid: (OneOf((paid, (one,))),))
clause.reads("<with_this>")(lambda both: both)


@clause.reads("<verb> both <role> and this card <destination>?")
def _(how: Verb, other: Cards, to: Destination | None) -> Steps | None:
    goal, manner, _ = how
    if (goal is None) == (to is None):
        return None
    zone, placing = to or (goal or Zone.GRAVEYARD, Placing.PLAIN)
    return Move(other, zone, manner, placing), Move(Role.THIS, zone, manner, placing)


payment = Rule[Steps]("payment")
payment.reads("<cost>")(lambda one: (one,))
payment.reads("<with_this>")(lambda both: both)


@payment.reads("tribute this card with <number> [or more] <counter> on it")
def _(count: int, kind: str) -> Steps:
    enough = Compare(CountersOn(kind, Role.THIS), Relation.AT_LEAST, count)
    return Require(enough), Move(Role.THIS, Zone.GRAVEYARD, Manner.TRIBUTE)


@payment.reads("send this card with <number> or more <counter> [on it] to the gy")
def _(count: int, kind: str) -> Steps:
    enough = Compare(CountersOn(kind, Role.THIS), Relation.AT_LEAST, count)
    return Require(enough), Move(Role.THIS, Zone.GRAVEYARD)


further_payment = Rule[Steps]("further_payment")
further_payment.reads("(, then | [,] and | ,) <payment>")(lambda paid: paid)
further_payment.reads("to target <selection>")(lambda cards: (steps.Target(cards),))
costs = Rule[Steps]("costs")
costs.reads("<payment> <further_payment>*")(in_sequence)
