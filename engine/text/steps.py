"""Clauses that do something, and the conjunctions that join them."""

from dataclasses import replace
from enum import Enum, auto

from engine.effects import steps
from engine.effects.conditions import Condition
from engine.effects.nouns import (
    Amount,
    Cards,
    Group,
    LifeOf,
    Pick,
    Role,
    Scaled,
    Trait,
)
from engine.effects.statics import Ability, Grant, Lock, OnCards, Static
from engine.effects.steps import (
    Apply,
    IfDone,
    Life,
    LifeChange,
    Move,
    Negatable,
    Placing,
    Step,
    Steps,
    Until,
)
from engine.effects.words import Manner, Phase, Who, Zone
from engine.text.nouns import THIS_CARD, located, multiplied, narrowed
from engine.text.parser import Rule
from engine.text.statics import excepting

step = Rule[Step]("step").means({"end the battle phase": steps.EndBattlePhase()})

# Moving cards

Destination = tuple[Zone, Placing]
_TO_DECK = "(the | your | the owner 's | its owner 's) deck"
destination = Rule[Destination]("destination").means(
    {
        "to (the | your | its owner 's | the owner 's) hand": (Zone.HAND, Placing.PLAIN),
        "to the gy": (Zone.GRAVEYARD, Placing.PLAIN),
        "to the extra deck": (Zone.DECK, Placing.PLAIN),
        f"[back] (to | into) {_TO_DECK}": (Zone.DECK, Placing.PLAIN),
        f"(on | to) [the] top of {_TO_DECK}": (Zone.DECK, Placing.TOP),
        f"(on | to) the bottom of {_TO_DECK} [in any order]": (Zone.DECK, Placing.BOTTOM),
    }
)


@step.reads("(add | send | return | shuffle | place) <selection> <destination> <exception>?")
def _(cards: Cards, to: Destination, excluded: Trait | None) -> Step | None:
    chosen = narrowed(cards, excluded)
    return Move(chosen, to[0], placing=to[1]) if chosen else None


step.reads("destroy <selection>")(lambda cards: Move(cards, Zone.GRAVEYARD, Manner.DESTROY))
step.reads("banish <selection>")(lambda cards: Move(cards, Zone.BANISHED))
step.reads("banish <selection> [,] face-down")(
    lambda cards: Move(cards, Zone.BANISHED, placing=Placing.FACE_DOWN)
)


@step.reads("discard <cards> [to the gy]")
def _(cards: Cards) -> Step | None:
    held = Group(THIS_CARD, (Zone.HAND,)) if cards is Role.THIS else located(cards, Zone.HAND)
    return Move(held, Zone.GRAVEYARD, Manner.DISCARD) if held else None


@step.reads("tribute <cards>")
def _(cards: Cards) -> Step | None:
    controlled = located(cards, Zone.MONSTER)
    return Move(controlled, Zone.GRAVEYARD, Manner.TRIBUTE) if controlled else None


step.reads("detach <span> [xyz] material from this card")(
    lambda many: Move(Pick(Group(among=Role.MATERIALS), *many), Zone.GRAVEYARD, Manner.DETACH)
)
step.reads("(reveal | excavate) <selection>")(steps.Reveal)
step.reads("set <selection> [directly] [to your field]")(steps.SetCard)
step.reads("draw <number> card")(steps.Draw)
step.reads("<player> (draw | draws) <number> card")(lambda who, count: steps.Draw(count, who))
step.reads("change <selection> to <position>")(steps.ChangePosition)
step.reads("change the battle position of <selection>", "change <owner> battle position")(
    steps.ChangePosition
)
step.reads("equip <selection> to <selection>")(steps.Equip)
step.reads("equip <selection> with <selection>")(lambda host, cards: steps.Equip(cards, host))
step.reads("attach <selection> to <selection> as [an] [xyz] material")(steps.Attach)

maximum = Rule[int]("maximum")
maximum.reads(r"\( max . <number> \)")(lambda most: most)
step.reads("place <number> <counter_word> counter on <selection> <maximum>?")(
    lambda count, kind, cards, most: steps.Counters(cards, kind, count, most)
)
step.reads("remove <number> <counter_word> counter from <role>")(
    lambda count, kind, cards: steps.Counters(cards, kind, -count)
)

# Life Points

step.reads("inflict <number> damage to <player> <per>?")(
    lambda value, who, by: Life(LifeChange.DAMAGE, multiplied(value, by), who)
)
step.reads("inflict damage to <player> equal to <amount>")(
    lambda who, value: Life(LifeChange.DAMAGE, value, who)
)
step.reads("<player>? (take | takes) <number> damage")(
    lambda who, value: Life(LifeChange.DAMAGE, value, who or Who.YOU)
)
life_change = Rule[LifeChange]("life_change").means(
    {"(gain | gains)": LifeChange.GAIN, "(lose | loses)": LifeChange.LOSE, "pay": LifeChange.PAY}
)


@step.reads("<player>? <life_change> <number> lp <per>?")
def _(who: Who | None, change: LifeChange, value: int, by: Amount | None) -> Step:
    return Life(change, multiplied(value, by), who or Who.YOU)


step.reads("<player>? <life_change> lp equal to <amount>")(
    lambda who, change, value: Life(change, value, who or Who.YOU)
)
step.means({"pay half your lp": Life(LifeChange.PAY, Scaled(LifeOf(Who.YOU), over=2))})

# Negation, control, and effects that last

negatable = Rule[Negatable]("negatable").means(
    {
        "(the | that) [spell / trap] activation": Negatable.ACTIVATION,
        "(the | that) effect": Negatable.EFFECT,
        "(the | that) attack": Negatable.ATTACK,
        "the summon": Negatable.SUMMON,
        "the summon or activation": Negatable.SUMMON_OR_ACTIVATION,
    }
)
step.reads("negate <negatable>")(steps.Negate)

until = Rule[Until]("until").means(
    {
        "(until the end of (this | the) turn | until the end phase)": Until.END_OF_TURN,
        "(for the rest of (this | the) turn | this turn)": Until.END_OF_TURN,
        "until the end of the next turn": Until.END_OF_NEXT_TURN,
        "(from that battle | until the end of the damage step)": Until.END_OF_BATTLE,
    }
)
duration = Rule[Until]("duration")
duration.reads("[,] <until>", r"\( <until> \)")(lambda how_long: how_long)
step.reads("take control of <selection> <duration>?")(
    lambda cards, how_long: (
        steps.TakeControl(cards, how_long or Until.FOREVER)
        if how_long in (None, Until.END_OF_TURN)
        else None
    )
)

clause = Rule[Steps]("clause")
clause.reads("<step>")(lambda one: (one,))


def _applied(found: tuple[Static, ...], how_long: Until | None) -> Steps | None:
    if how_long is None and any(isinstance(each, Lock) for each in found):
        return None  # No effect locks a player for ever: the duration was missed.
    first, *rest = found
    # The cards are chosen once, however many things then happen to them.
    chosen = first.cards if isinstance(first, OnCards) and isinstance(first.cards, Pick) else None
    rest = [
        replace(s, cards=Role.AFFECTED) if isinstance(s, OnCards) and s.cards == chosen else s
        for s in rest
    ]
    return tuple(Apply(each, how_long or Until.FOREVER) for each in (first, *rest))


clause.reads("<static> <duration>?", "make <static> <duration>?")(_applied)
clause.reads("<until> , <statics>")(lambda how_long, found: _applied(found, how_long))
clause.reads("<lock> <until> <exception>")(
    lambda what, how_long, excluded: (Apply(excepting(what, excluded), how_long),)
)
clause.reads("banish <role> when it leaves the field")(
    lambda cards: (Apply(Grant(cards, Ability.BANISHED_ON_LEAVING)),)
)
clause.reads("you can <clause>")(lambda inner: (steps.May(inner),))


@clause.reads("if <condition> , [also] <clause>")
def _(test: Condition, inner: Steps) -> Steps:
    return (steps.If(inner, test),)


@clause.reads("<step> during the end phase [of this turn]")
def _(one: Step) -> Steps:
    return (steps.Later((one,), Phase.END),)


class Joint(Enum):
    THEN = auto()
    AND_IF_YOU_DO = auto()
    ALSO = auto()


joint = Rule[Joint]("joint").means(
    {
        "(, then | . then ,)": Joint.THEN,
        "([,] and if you do , | . if you do , | [,] and | ,)": Joint.AND_IF_YOU_DO,
        "(, also [, after that] [,] | , but | . also ,)": Joint.ALSO,
    }
)
continuation = Rule[Steps]("continuation")


@continuation.reads("<joint> <clause>")
def _(how: Joint, inner: Steps) -> Steps:
    return inner if how is Joint.ALSO else (IfDone(inner, afterwards=how is Joint.THEN),)


body = Rule[Steps]("body")


@body.reads("<clause> <continuation>*")
def _(first: Steps, more: tuple[Steps, ...]) -> Steps | None:
    found = sum(more, first)
    return None if _duration_is_unclear(found) else found


def _duration_is_unclear(found: Steps) -> bool:
    """In "this turn, A, and B", a B with no duration of its own may share A's."""
    durations = {s.until for s in steps.every_step(found) if isinstance(s, Apply) and _fades(s)}
    return Until.FOREVER in durations and len(durations) > 1


def _fades(applied: Apply) -> bool:
    static = applied.static
    for_good = isinstance(static, Grant) and static.ability is Ability.BANISHED_ON_LEAVING
    return isinstance(static, OnCards) and not for_good


bullet = Rule[Steps]("bullet")
bullet.reads("● <body> .")(lambda inner: inner)
choice = Rule[Steps]("choice")
choice.reads("<bullet> <bullet> <bullet>*")(lambda a, b, more: (steps.OneOf((a, b, *more)),))
clause.reads("toss a coin and call it . if you call it right , <clause>")(
    lambda inner: (steps.Toss(inner),)
)

# Costs

cost = Rule[Step]("cost")
cost.reads("<step>")(lambda one: one)
cost.reads("target <selection>")(steps.Target)
further_cost = Rule[Step]("further_cost")
further_cost.reads("(, then | [,] and) <cost>")(lambda one: one)
costs = Rule[Steps]("costs")
costs.reads("<cost> <further_cost>*")(lambda first, more: (first, *more))
