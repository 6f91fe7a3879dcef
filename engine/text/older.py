"""Effects worded before 2011, with a comma where newer cards have a colon or a semicolon.

Such a sentence does not say whether it is activated, or which part is its cost. So it is read only
in the shapes where there is no doubt, and only when it has no other reading.
"""

from dataclasses import replace

from engine.effects.conditions import AllOf, Condition, During, Is, Not, On
from engine.effects.flow import Require
from engine.effects.memory import JUST_SO, THIS_WAY, SummonedAs
from engine.effects.nouns import Filter, Pick, Role, SummonedBy
from engine.effects.statics import Modify, OnCards, Static
from engine.effects.steps import (
    Apply,
    Choose,
    IfDone,
    Life,
    LifeChange,
    May,
    Move,
    OneOf,
    SpecialSummon,
    Step,
    Steps,
    Target,
    Until,
    every_step,
)
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import MAIN_PHASES, Happening, Manner, Method, Phase, Stat, Who, Zone
from engine.text.meanings import Activated, Continuous, EquipOnly, Lead, Sentence, Several
from engine.text.parser import Rule
from engine.text.statics import properties
from engine.text.steps import clause

older = Rule[Sentence]("older")

_UPKEEP = ((Phase.STANDBY,), (Phase.END,))


def _in_upkeep(lead: Lead) -> bool:
    return any(isinstance(test, During) and test.phases in _UPKEEP for test in lead.conditions)


def is_price(step: Step) -> bool:
    """Whether a step that opens an effect can only be its cost."""
    if isinstance(step, Life):
        return step.change is LifeChange.PAY
    return isinstance(step, Move) and step.manner in (Manner.DISCARD, Manner.TRIBUTE)


purchase = Rule[tuple[Steps, Steps]]("purchase")


def _bought(paid: Steps, done: Steps) -> tuple[Steps, Steps]:
    # An effect of that time targets a card in the GY, which so cannot be the one just paid.
    first = done[0]
    if not isinstance(first, Move | SpecialSummon) or not isinstance(first.cards, Pick):
        return paid, done
    if first.cards.group.zones == (Zone.GRAVEYARD,):
        return (Target(first.cards), *paid), (replace(first, cards=Role.TARGETS), *done[1:])
    return paid, done


purchase.reads("<costs> [,] to <body> .")(_bought)


@purchase.reads("<costs> while <condition> to <body> .")
def _(paid: Steps, test: Condition, done: Steps) -> tuple[Steps, Steps]:
    return _bought((Require(test), *paid), done)


@older.reads("<lead> [,] you can <purchase>")
def _(lead: Lead, bought: tuple[Steps, Steps]) -> Sentence:
    return Activated(lead, True, *bought)


@older.reads("you can <purchase>")
def _(bought: tuple[Steps, Steps]) -> Sentence | None:
    # "You can Tribute 1 monster to Special Summon this card" may be a Summoning procedure.
    return None if _names_this(bought[1][:1]) else Activated(Lead(), True, *bought)


older.reads("<purchase>")(
    lambda bought: Activated(Lead(), False, bought[0], bought[1], by_choice=True)
)


@older.reads("<opening>? by <costs> , <body> .")
def _(lead: Lead | None, paid: Steps, done: Steps) -> Sentence | None:
    if _names_this(done[:1]) or isinstance(done[0], May):
        return None
    paid, done = _bought(paid, done)
    return Activated(lead or Lead(), bool(lead), paid, done, by_choice=not lead)


Rule[Lead]("opening").reads("<lead> ,")(lambda lead: lead)


@clause.reads("select and <step>")
def _(one: Step) -> Steps | None:
    """Cards in plain sight are targeted."""
    pick = getattr(one, "cards", None)
    if not isinstance(pick, Pick):
        return None
    if not {Zone.DECK, Zone.HAND, Zone.EXTRA}.isdisjoint(pick.group.zones):
        return (one,)
    return Choose(pick, may_target=True), rewritten(one, lambda p: Role.TARGETS if p == pick else p)


def _names_this(steps: Steps) -> bool:
    return any(part is Role.THIS for part in parts_of(steps)) and not isinstance(steps[0], Apply)


@older.reads("<lead> , you can <body> .")
def _(lead: Lead, done: Steps) -> Sentence | None:
    in_main_phase = During(MAIN_PHASES, Who.YOU) in lead.conditions and not _names_this(done[:1])
    is_activated = lead.triggers or lead.limits or _in_upkeep(lead) or in_main_phase
    permits = isinstance(done[0], Apply) and not lead.triggers and not _chooses(done[0])
    return Activated(lead, True, (), done) if is_activated and not permits else None


def _chooses(step: Apply) -> bool:
    return hasattr(step.static, "cards")


@older.reads("<lead> , <body> .")
def _(lead: Lead, done: Steps) -> Sentence | None:
    if isinstance(done[0], May) or not (lead.triggers or _in_upkeep(lead)):
        return None
    if lead.triggers and not lead.says_when and _is_about_itself(lead, done):
        return _for_its_stay(lead, done)
    # A change of stats during a battle or a phase is more often a Continuous Effect.
    on_arrival = bool(lead.triggers) and all(on.happening in _ARRIVALS for on in lead.triggers)
    lasts = any(isinstance(step, Apply) for step in every_step(done))
    return Activated(lead, False, (), done) if on_arrival or not lasts else None


def _is_about_itself(lead: Lead, done: Steps) -> bool:
    """No chain is started by "if this card is Summoned, it gains" or "if it leaves, banish it"."""
    first, on = done[0], lead.triggers[0]
    if on.subject is not Role.THIS or on in (THIS_WAY, JUST_SO):
        return False
    if isinstance(first, Apply) and on.happening is Happening.SUMMON:
        return first.until is Until.FOREVER and _is_on_itself(first.static)
    leaves = on.happening is Happening.MOVE and not on.destinations and on.manner is None
    return leaves and isinstance(first, Move) and first.cards in (Role.THIS, Role.IT)


def _is_on_itself(static: Static) -> bool:
    return isinstance(static, OnCards) and static.cards in (Role.THIS, Role.IT)


def _for_its_stay(lead: Lead, done: Steps) -> Sentence | None:
    on, *others = lead.triggers
    if others or on.happening is not Happening.SUMMON or not set(on.details) <= set(Method):
        return None
    parts = [step for step in every_step(done) if not isinstance(step, IfDone)]
    statics = tuple(s.static for s in parts if isinstance(s, Apply) and s.until is Until.FOREVER)
    if len(statics) < len(parts) or not all(map(_is_on_itself, statics)):
        return None
    is_plain = on == On(Happening.SUMMON, Role.THIS, on.player, details=on.details)
    methods = SummonedBy(tuple(map(Method, on.details)))
    way = methods if is_plain else SummonedAs(replace(on, subject=None))
    arrived = Is(Role.THIS, Filter((way,)))
    return Continuous(statics, AllOf((arrived, *lead.conditions)) if lead.conditions else arrived)


_ARRIVALS = (Happening.SUMMON, Happening.FLIP, Happening.MOVE)
_DESTROY_THIS = Move(Role.THIS, Zone.GRAVEYARD, Manner.DESTROY)


@older.reads(
    "<lead> , [you must] <costs> . if you (do not | cannot) , destroy this card .",
    "<lead> , you must <costs> or destroy this card .",
)
def _(lead: Lead, paid: Steps) -> Sentence | None:
    upkeep = OneOf((paid, (_DESTROY_THIS,)))
    return Activated(lead, False, (), (upkeep,)) if _in_upkeep(lead) else None


@older.reads(
    "(activate [this card] only | you can only activate this card"
    " | this card can only be activated)"
    " <lead> . <paragraph>"
)
def _(lead: Lead, done: Steps) -> Sentence | None:
    if len(lead.conditions) > 1 and isinstance(lead.conditions[-1], Not):
        return None  # In "only during your turn, unless ...", the "unless" lifts the limit.
    lead += Lead(on_activation=True)
    if len(done) > 1 and is_price(done[0]):
        return Activated(lead, False, done[:1], done[1:])
    return Activated(lead, False, (), done)


@older.reads(
    "activate [this card] [only] by <costs> <lead>? . <paragraph>",
    "<costs> to activate this card <lead>? . <paragraph>",
)
def _(paid: Steps, lead: Lead | None, done: Steps) -> Sentence:
    return Activated((lead or Lead()) + Lead(on_activation=True), False, paid, done)


@older.reads("(a | an) <noun> equipped with this card <properties> .")
def _(kind: Filter, found: tuple[Static, ...]) -> Sentence:
    """An Equip Spell of that time could be equipped to nothing else."""
    statics = rewritten(found, lambda part: Role.EQUIPPED if part is Role.THIS else part)
    return Several((EquipOnly(kind), Continuous(statics)))


@properties.reads("increases its <stats> by <number> and decreases its <stats> by <number>")
def _(
    raised: tuple[Stat, ...], gain: int, lowered: tuple[Stat, ...], loss: int
) -> tuple[Static, ...]:
    return Modify(Role.THIS, raised, gain), Modify(Role.THIS, lowered, -loss)
