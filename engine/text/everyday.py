"""Players' everyday words: brief ways to say what cards say at length.

They are ordinary patterns of the one grammar, so a paraphrase may mix them with printed wording.
"""

from dataclasses import replace
from typing import Any

from engine.effects import steps
from engine.effects.conditions import AllOf, Condition, Exists, Happened, Not, On, WouldMove
from engine.effects.flow import ByMode, ChooseMode
from engine.effects.nouns import (
    MONSTER,
    Amount,
    Cards,
    Except,
    Filter,
    Group,
    LifeOf,
    Measuring,
    Pick,
    Role,
    Scaled,
    Top,
    Trait,
)
from engine.effects.script import Limit
from engine.effects.selections import Lots
from engine.effects.statics import Deed, Lock
from engine.effects.steps import Life, LifeChange, May, Move, Negatable, Placing, Step, Steps, Until
from engine.effects.words import (
    ON_FIELD,
    Cause,
    Happening,
    Manner,
    Method,
    Position,
    Relation,
    Stat,
    Who,
    Zone,
)
from engine.text import blames, conditions, nouns, sentences, summon_steps
from engine.text.conditions import Events
from engine.text.meanings import (
    Activated,
    Lead,
    Sentence,
)
from engine.text.nouns import THIS_CARD, located, multiplied, named
from engine.text.parser import Rule
from engine.text.steps import Joint, clause, joint, step, until

OWN_NAME = "\0own name"
"""Stands for the card's name, which a pattern cannot know, until the compiler fills it in."""

_BATTLE = (Cause.BATTLE,)

# Which cards, and how many

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
nouns.number.means({word: value for value, word in enumerate(_NUMBERS, 1)})

side = Rule[Who]("side").means({"friendly": Who.YOU, "opposing": Who.OPPONENT})
bound = Rule[Relation]("bound").means({"at most": Relation.AT_MOST, "at least": Relation.AT_LEAST})

nouns.player.means({"the other player": Who.OPPONENT})
nouns.whose.means({"the opposing": Who.OPPONENT})
nouns.role.means(
    {
        "the attacker": Role.ATTACKER,
        "its holder": Role.EQUIPPED,
        "your battler": Role.BATTLING,
        "the opposing battler": Role.FOE,
    }
)
nouns.cards.reads("this friendly [face-up] card")(lambda: Group(THIS_CARD, ON_FIELD))
nouns.exception.means({"with another name": Except(named(OWN_NAME))})
nouns.place.means({"in play": (Who.BOTH, ON_FIELD)})
nouns.place.reads("from hand <further_zone>*")(lambda more: (Who.YOU, sum(more, (Zone.HAND,))))
nouns.per.reads("per <number> <tallied>")(lambda size, count: Lots(count, size) if size else None)
nouns.per.reads("per <countable>", "per <tallied>")(lambda count: count)
conditions.tally.reads("<bound> <number>")(lambda relation, count: (relation, count))


@nouns.measurement.reads("<bound> <number> <stat>")
def _(relation: Relation, value: int, which: Stat) -> tuple[Trait, ...]:
    return (Measuring(which, relation, value),)


other = Rule[Trait]("other").means({"other": Except(THIS_CARD)})


@nouns.group.reads("<other>? <side> <noun> <exception>?")
def _(not_this: Trait | None, who: Who, kind: Filter, excluded: Trait | None) -> Group:
    return Group(Filter(tuple(filter(None, (not_this, *kind.traits, excluded)))), ON_FIELD, who)


# When

conditions.subject.reads("(a | an) <side> <noun>")(lambda who, kind: (kind, who, ON_FIELD))
conditions.subject.means({"its holder": (Role.EQUIPPED, Who.BOTH, ())})
conditions.predicate.means({"leaves play": (On(Happening.MOVE, origins=ON_FIELD),)})
conditions.event.means(
    {"it deals battle damage": (On(Happening.DAMAGE, Role.THIS, Who.OPPONENT, causes=_BATTLE),)}
)


def _of_this(patterns: Events) -> Events:
    return tuple(replace(each, subject=Role.THIS) for each in patterns)


@conditions.event.reads("any <noun> attacks")
def _(kind: Filter) -> Events:
    return (On(Happening.ATTACK, kind),)


@conditions.event.reads("an opposing <noun> attacks")
def _(kind: Filter) -> Events:
    return (On(Happening.ATTACK, kind, Who.OPPONENT),)


@conditions.event.reads("battle sends it to the gy")
def _() -> Events:
    fell = On(Happening.MOVE, Role.THIS, manner=Manner.DESTROY, causes=_BATTLE)
    return (replace(fell, destinations=(Zone.GRAVEYARD,)),)


conditions.event.means(
    {
        "it sends (a | an opposing) monster to the gy by battle": (
            On(Happening.BATTLE_WON, Role.THIS, destinations=(Zone.GRAVEYARD,)),
        )
    }
)


@conditions.event.reads("a <methods>? summon is attempted")
def _(how: tuple[Method, ...] | None) -> Events:
    return (On(Happening.SUMMONING, MONSTER, details=how or tuple(Method)),)


@conditions.event.reads("<player> searches or draws")
def _(who: Who) -> Events:
    return (On(Happening.MOVE, origins=(Zone.DECK,), destinations=(Zone.HAND,), owner=who),)


@conditions.fact.reads("your hand holds this card , <name> <further_name>*")
def _(first: str, more: tuple[str, ...]) -> Condition:
    wanted = (THIS_CARD, *map(named, (first, *more)))
    return AllOf(tuple(Exists(Group(each, (Zone.HAND,))) for each in wanted))


conditions.event.means({"anyone summons": (On(Happening.SUMMON, MONSTER, details=tuple(Method)),)})
blames.causes.means({"by battle or an effect": (Cause.BATTLE, Cause.EFFECT)})
conditions.participle.reads("destroyed in play <causes>?")(
    lambda why: On(Happening.MOVE, origins=ON_FIELD, manner=Manner.DESTROY, causes=why or ())
)

sentences.you_can.means({"you may": True})
sentences.lead.means({"quick": Lead(quick=True)})
sentences.lead.reads("quick , <lead>")(lambda rest: rest + Lead(quick=True))
sentences.lead_part.means(
    {"once a turn": Lead(limits=(Limit(),)), "on activation": Lead(on_activation=True)}
)
sentences.lead_part.reads("if <participles>")(lambda found: Lead(triggers=_of_this(found)))
sentences.lead_part.reads("when <participles>")(
    lambda found: Lead(triggers=_of_this(found), says_when=True)
)
sentences.lead_part.reads("in <period>")(lambda period: Lead(conditions=(period,)))
sentences.lead_part.reads("outside <period>")(lambda period: Lead(conditions=(Not(period),)))
sentences.lead_part.means(
    {
        "while in the gy": Lead(conditions=(Exists(Group(THIS_CARD, (Zone.GRAVEYARD,))),)),
        "while in hand": Lead(conditions=(Exists(Group(THIS_CARD, (Zone.HAND,))),)),
    }
)


@sentences.lead_part.reads("in <period> of a turn it was <participles>")
def _(period: Condition, patterns: Events) -> Lead:
    return Lead(conditions=(period, Happened(_of_this(patterns))))


Route = tuple[Zone, Zone]
errand = Rule[Route]("errand").means(
    {
        "search": (Zone.DECK, Zone.HAND),
        "dump": (Zone.DECK, Zone.GRAVEYARD),
        "recruit": (Zone.DECK, Zone.MONSTER),
        "salvage": (Zone.GRAVEYARD, Zone.HAND),
        "recycle": (Zone.GRAVEYARD, Zone.DECK),
        "revive": (Zone.GRAVEYARD, Zone.MONSTER),
        "exile": (Zone.GRAVEYARD, Zone.BANISHED),
    }
)
further_errand = Rule[Route]("further_errand")
further_errand.reads("(, | [,] or) <errand>")(lambda route: route)


@sentences.lead_part.reads("when <event> that would <errand> <further_errand>*")
def _(patterns: Events, first: Route, more: tuple[Route, ...]) -> Lead:
    return Lead(patterns, (WouldMove((first, *more)),), says_when=True)


# What happens


def _from(zone: Zone, cards: Cards) -> Cards | None:
    """These verbs say where the cards are, so the phrase must not."""
    if cards is Role.THIS:
        return Group(THIS_CARD, (zone,))
    return located(cards, zone) if located(cards) is None else None


@step.reads("<errand> [for] <cards> <stance>?")
def _(route: Route, cards: Cards, how: Position | None) -> Step | None:
    is_pronoun = isinstance(cards, Role) and cards is not Role.THIS
    found = cards if is_pronoun else _from(route[0], cards)
    if found and route[1] is Zone.MONSTER:
        return steps.SpecialSummon(found, how)
    return Move(found, route[1]) if found and not how else None


@step.reads("overlay this card into <cards>")
def _(cards: Cards) -> Step | None:
    found = _from(Zone.EXTRA, cards)
    return steps.SpecialSummon(found, method=Method.XYZ, on_top_of=Role.THIS) if found else None


summon_steps.linked.means({"to a linked zone": True})
step.reads("steal <selection> for the turn")(lambda it: steps.TakeControl(it, Until.END_OF_TURN))
step.reads("bounce <selection>", "take <role> back")(lambda cards: Move(cards, Zone.HAND))
step.reads("spin <selection>")(lambda cards: Move(cards, Zone.DECK))
step.reads("bury <selection>")(lambda cards: Move(cards, Zone.DECK, placing=Placing.BOTTOM))
step.reads("turn <selection> face-down")(lambda cards: steps.ChangePosition(cards, Position.SET))
step.reads("switch <selection> to (<position> | the other position)")(steps.ChangePosition)
step.reads("mill <number>")(lambda count: Move(Top(count), Zone.GRAVEYARD))
step.reads("excavate <number>")(lambda count: steps.Reveal(Top(count)))
step.reads("keep <span>")(lambda many: Move(Pick(Group(among=Role.EXCAVATED), *many), Zone.HAND))
step.reads("<player>? (draw | draws) <number> <per>?")(
    lambda who, count, by: steps.Draw(multiplied(count, by), who or Who.YOU)
)
step.reads("discard <number>")(
    lambda n: Move(Pick(Group(zones=(Zone.HAND,)), n, n), Zone.GRAVEYARD, Manner.DISCARD)
)
step.reads("detach <span>")(
    lambda many: Move(Pick(Group(among=Role.MATERIALS), *many), Zone.GRAVEYARD, Manner.DETACH)
)
step.reads("deal <number> damage <per>?")(
    lambda value, by: Life(LifeChange.DAMAGE, multiplied(value, by), Who.OPPONENT)
)
step.reads("deal damage equal to <amount>")(
    lambda value: Life(LifeChange.DAMAGE, value, Who.OPPONENT)
)


step.means({"pay half your life": Life(LifeChange.PAY, Scaled(LifeOf(Who.YOU), over=2))})


@step.reads("<player>? <life_change> <number> life <per>?")
def _(who: Who | None, change: LifeChange, value: int, by: Amount | None) -> Step:
    return Life(change, multiplied(value, by), who or Who.YOU)


@step.reads("fusion summon (a | one) <noun> with material <place>")
def _(monster: Filter, where: nouns.Place) -> Step:
    return steps.SummonWithMaterials(Method.FUSION, monster, Group(MONSTER, where[1], where[0]))


@step.reads("ritual summon <name> with tribute <place> worth at least <number> level")
def _(name: str, where: nouns.Place, level: int) -> Step:
    monster = named(name).plus(Measuring(Stat.LEVEL, Relation.EXACTLY, level))
    tributes = Group(MONSTER, where[1], where[0])
    return steps.SummonWithMaterials(Method.RITUAL, monster, tributes, manner=Manner.TRIBUTE)


until.means({"for the turn": Until.END_OF_TURN})
joint.means({"[,] and if so ,": Joint.AND_IF_YOU_DO})
clause.reads("you may <clause>")(lambda inner: (May(inner),))


@sentences.sentence.reads("<prefix>? <you_can>? <shared_costs>? choose one : <mode> <mode> <mode>*")
def _(lead: Lead | None, may: bool | None, paid: Steps | None, *modes: Any) -> Sentence:
    costs, results = zip(*modes[:2], *modes[2], strict=True)
    chosen = (*(paid or ()), ChooseMode(costs))
    return Activated(lead or Lead(), bool(may), chosen, (ByMode(results),))


stopping = Rule[Negatable]("stopping").means(
    {"negate": Negatable.ACTIVATION, "stop": Negatable.SUMMON_OR_ACTIVATION}
)


@clause.reads("<stopping> and destroy it")
def _(what: Negatable) -> Steps:
    return steps.Negate(what), steps.IfDone((Move(Role.THAT, Zone.GRAVEYARD, Manner.DESTROY),))


@clause.reads("you are locked into <noun> <origin>?")
def _(kind: Filter, where: tuple[Zone, ...] | None) -> Steps:
    lock = Lock(Who.YOU, Deed.SPECIAL_SUMMON, MONSTER.plus(Except(kind)), where or ())
    return (steps.Apply(lock, Until.END_OF_TURN),)
