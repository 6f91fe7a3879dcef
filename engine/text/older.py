"""Effects worded before 2011, with a comma where newer cards have a colon or a semicolon.

Such a sentence does not say whether it is activated, or which part is its cost. So it is read only
in the shapes where there is no doubt, and only when it has no other reading.
"""

from dataclasses import replace

from engine.effects.conditions import During
from engine.effects.nouns import Pick, Role
from engine.effects.steps import (
    Apply,
    Life,
    LifeChange,
    May,
    Move,
    OneOf,
    SpecialSummon,
    Step,
    Steps,
    Target,
    every_step,
)
from engine.effects.trees import parts_of
from engine.effects.words import MAIN_PHASES, Happening, Manner, Phase, Who, Zone
from engine.text.meanings import Activated, Lead, Sentence
from engine.text.parser import Rule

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


@purchase.reads("<costs> [,] to <body> .")
def _(paid: Steps, done: Steps) -> tuple[Steps, Steps]:
    # An effect of that time targets a card in the GY, which so cannot be the one just paid.
    first = done[0]
    if not isinstance(first, Move | SpecialSummon) or not isinstance(first.cards, Pick):
        return paid, done
    if first.cards.group.zones == (Zone.GRAVEYARD,):
        return (Target(first.cards), *paid), (replace(first, cards=Role.TARGETS), *done[1:])
    return paid, done


@older.reads("<lead> , you can <purchase>")
def _(lead: Lead, bought: tuple[Steps, Steps]) -> Sentence:
    return Activated(lead, True, *bought)


@older.reads("you can <purchase>")
def _(bought: tuple[Steps, Steps]) -> Sentence | None:
    # "You can Tribute 1 monster to Special Summon this card" may be a Summoning procedure.
    return None if _names_this(bought[1][:1]) else Activated(Lead(), True, *bought)


older.reads("<purchase>")(
    lambda bought: Activated(Lead(), False, bought[0], bought[1], by_choice=True)
)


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
    # A change of stats during a battle or a phase is more often a Continuous Effect.
    on_arrival = bool(lead.triggers) and all(on.happening in _ARRIVALS for on in lead.triggers)
    lasts = any(isinstance(step, Apply) for step in every_step(done))
    return Activated(lead, False, (), done) if on_arrival or not lasts else None


_ARRIVALS = (Happening.SUMMON, Happening.FLIP, Happening.MOVE)
_DESTROY_THIS = Move(Role.THIS, Zone.GRAVEYARD, Manner.DESTROY)


@older.reads(
    "<lead> , [you must] <costs> . if you (do not | cannot) , destroy this card .",
    "<lead> , you must <costs> or destroy this card .",
)
def _(lead: Lead, paid: Steps) -> Sentence | None:
    upkeep = OneOf((paid, (_DESTROY_THIS,)))
    return Activated(lead, False, (), (upkeep,)) if _in_upkeep(lead) else None


@older.reads("activate [this card] only <lead> . <paragraph>")
def _(lead: Lead, done: Steps) -> Sentence | None:
    lead += Lead(on_activation=True)
    if len(done) > 1 and is_price(done[0]):
        return Activated(lead, False, done[:1], done[1:])
    return Activated(lead, False, (), done)
