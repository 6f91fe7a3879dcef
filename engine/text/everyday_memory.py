"""Players' everyday words for noting, marking, counting turns and doing sums."""

from dataclasses import replace

from engine.effects import bonds, marks, reckoning
from engine.effects.conditions import Condition, Happened, Not, On
from engine.effects.flow import Require
from engine.effects.nouns import (
    Among,
    Amount,
    Cards,
    Count,
    Difference,
    Either,
    Except,
    Filter,
    Group,
    Pick,
    Role,
    Trait,
)
from engine.effects.selections import CountedPick
from engine.effects.statics import Lock, Modify
from engine.effects.steps import (
    Apply,
    Choose,
    IfDone,
    Move,
    Reveal,
    Step,
    Steps,
    SummonTokens,
    Until,
)
from engine.effects.words import Aspect, Happening, Manner, Phase, Stat, Who, Zone
from engine.facts import CardFacts, Kind
from engine.text import nouns
from engine.text.conditions import fact
from engine.text.parser import Rule
from engine.text.steps import clause, step

# Numbers

step.reads("jot down <amount>")(marks.NoteNumber)
step.reads("pay life in lots of <number>")(lambda size: marks.PayInLots(size) if size else None)
step.reads("clear the <counter_word> counter off <selection>")(
    lambda kind, cards: None if isinstance(cards, Pick) else marks.ClearCounters(cards, kind)
)
step.reads("pile <counter_word> counter on this card , as many as <amount>")(marks.PileCounters)
step.reads("make sure <condition>")(Require)
nouns.quantity.means(
    {
        "the jotted number": marks.NotedNumber(),
        "the damage just taken": marks.DamageJustTaken(),
        "your free zone": reckoning.FreeZones(),
        "the target count": Count(Group(among=Role.TARGETS)),
        "your turn count": marks.OwnTurns(),
    }
)


@nouns.quantity.reads("how many <noun> you discarded or tributed in the turn")
def _(kind: Filter) -> Amount:
    ways = (On(Happening.MOVE, kind, Who.YOU, manner=m) for m in (Manner.DISCARD, Manner.TRIBUTE))
    return reckoning.Occasions(Happened(tuple(ways)))


term = Rule[Amount]("term")
term.reads("<quantity>", "<number>")(lambda value: value)
nouns.amount.reads("<quantity> plus <term>")(reckoning.Sum)
nouns.amount.reads("the lesser of <term> and <term>")(reckoning.Lesser)
nouns.amount.reads("the gap from <term> to <term>")(Difference)


@step.reads("detach as many as <amount>")
def _(size: Amount) -> Step:
    return Move(
        CountedPick(Group(among=Role.MATERIALS), amount=size), Zone.GRAVEYARD, Manner.DETACH
    )


# Marks

mark_span = Rule[Until]("mark_span").means(
    {
        "for good": Until.FOREVER,
        "for the turn": Until.END_OF_TURN,
        "through the next turn": Until.END_OF_NEXT_TURN,
        "through your next turn": Until.END_OF_YOUR_NEXT_TURN,
    }
)
step.reads("give this card (a | an) <counter_word> mark <mark_span>")(marks.GiveMark)
fact.reads("this card has (a | an) <counter_word> mark")(marks.HasMark)
nouns.quantity.reads("its <counter_word> mark")(marks.MarkedNumber)


@fact.reads("this card has no <counter_word> mark")
def _(word: str) -> Condition:
    return Not(marks.HasMark(word))


@clause.reads("<step> , sized by <amount>")
def _(summon: Step, size: Amount) -> Steps | None:
    if not isinstance(summon, SummonTokens):
        return None
    return summon, IfDone((Apply(Modify(Role.AFFECTED, (Stat.ATK, Stat.DEF), size, sets=True)),))


@step.reads("make (a | an) <name> <open_statline>")
def _(name: str, line: CardFacts) -> Step:
    return SummonTokens(replace(line, name=name, kinds=line.kinds | {Kind.TOKEN}))


# Turns

upkeep_phase = Rule[Phase]("upkeep_phase").means(
    {"standby phase": Phase.STANDBY, "end phase": Phase.END}
)
turn_owner = Rule[Who]("turn_owner").means({"own": Who.YOU, "opposing": Who.OPPONENT})


@clause.reads("<number> <turn_owner>? <upkeep_phase> from now , <sentence_body>")
def _(times: int, whose: Who | None, phase: Phase, done: Steps) -> Steps | None:
    return (bonds.Countdown(done, phase, whose or Who.BOTH, times=times),) if times else None


step.means({"leave this card in play": bonds.WhileHere(bonds.Remains())})


@step.reads("<lock> while this card stays")
def _(lock: Lock) -> Step:
    return bonds.WhileHere(lock)


# Cards that are told by other cards

step.reads("point out <selection>")(Reveal)
step.reads("single out <selection>")(Choose)
nouns.detail.means(
    {
        "pointing here": (reckoning.PointsHere(),),
        "on a flank": (reckoning.OnFlank(),),
        "of the answered kind": (reckoning.AnswersInKind(),),
    }
)
nouns.detail.reads("named by <role>")(lambda cards: (reckoning.NamedBy(cards),))
nouns.detail.reads("named in the recipe of <role>")(lambda cards: (reckoning.NamedBy(cards, True),))
_POINTS = (Aspect.RACE, Aspect.ATTRIBUTE, Stat.LEVEL, Stat.ATK, Stat.DEF)


@nouns.detail.reads("alike in just one point to <role>")
def _(cards: Cards) -> tuple[Trait, ...]:
    return (reckoning.OnePointAlike(cards, _POINTS),)


@nouns.detail.reads("numbered <name> to <name>")
def _(least: str, most: str) -> tuple[Trait, ...] | None:
    are_numbers = least.isdecimal() and most.isdecimal()
    return (reckoning.Numbered(int(least), int(most)),) if are_numbers else None


further_sort = Rule[Filter]("further_sort")
further_sort.reads("; <noun>")(lambda kind: kind)


@nouns.detail.reads(r"out of \( <noun> <further_sort> <further_sort>* \)")
def _(first: Filter, second: Filter, more: tuple[Filter, ...]) -> tuple[Trait, ...]:
    return (Either((first, second, *more)),)


@nouns.exception.reads("apart from <role>")
def _(cards: Cards) -> Trait:
    return Except(Filter((Among(cards),)))


@nouns.cards.reads("a blind pick of <role>")
def _(cards: Cards) -> Cards | None:
    return Pick(Group(among=cards), at_random=True) if isinstance(cards, Role) else None


@nouns.cards.reads("your pick of <role>")
def _(cards: Cards) -> Cards | None:
    return Pick(Group(among=cards)) if isinstance(cards, Role) else None


@nouns.cards.reads("whichever of <role> stayed in the <zones>")
def _(cards: Cards, zones: tuple[Zone, ...]) -> Cards | None:
    there = Filter((Among(Group(zones=zones, whose=Who.BOTH)),))
    return Group(there, among=cards) if isinstance(cards, Role) else None


@nouns.cards.reads("all it summoned")
def _() -> Cards:
    return reckoning.Summonees()
