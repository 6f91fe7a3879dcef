"""Moments in a battle or a chain, and what may qualify an effect's timing."""

from dataclasses import replace

from engine.effects.conditions import (
    ATTACKING,
    DEFENDING,
    Condition,
    During,
    Exists,
    Fighting,
    Happened,
    InBattle,
    JustBegun,
    Not,
    On,
)
from engine.effects.inherent import PerBattle, PerChain
from engine.effects.nouns import MONSTER, Among, FaceUp, Filter, Group, Role, Trait
from engine.effects.script import Limit
from engine.effects.steps import Steps
from engine.effects.traits import Mark, Marked
from engine.effects.words import (
    MAIN_PHASES,
    ON_FIELD,
    BattleStep,
    Cause,
    Edge,
    Happening,
    Manner,
    Phase,
    Who,
    Zone,
)
from engine.text.blames import Blame, blamed
from engine.text.conditions import ANYWHERE, Events, Methods, event, fact
from engine.text.history import of_this
from engine.text.meanings import Activated, Lead, Sentence
from engine.text.nouns import THIS_CARD, Place
from engine.text.parser import Rule
from engine.text.sentences import further_lead, lead_part, sentence

# Battle

fighter = Rule[Role | Filter]("fighter").means(
    {
        "this card": Role.THIS,
        "(the equipped monster | the monster equipped with this card)": Role.EQUIPPED,
    }
)
fighter.reads("your <noun>", "<someone> you control")(lambda kind: kind)
foe = Rule[Filter]("foe")
foe.reads("[with] (a | an | an opponent 's | your opponent 's) <noun>")(lambda kind: kind)

Part = tuple[bool | None]
"""Whether the monster is the attacker, if that matters."""
fights = Rule[Part]("fights").means(
    {
        "(battles | is battling | attacks or is attacked)": (None,),
        "(attacks | is attacking)": (True,),
        "is being attacked": (False,),
    }
)
fought = Rule[Part]("fought").means(
    {"(battled | attacked or was attacked)": (None,), "attacked": (True,), "was attacked": (False,)}
)
fact.reads("<fighter> <fights> <foe>?")(lambda ours, part, enemy: Fighting(ours, enemy, *part))

fact.reads("<fighter> attacks [your opponent] directly")(
    lambda ours: Fighting(ours, attacking=True, directly=True)
)

battle_step = Rule[BattleStep]("battle_step").means(
    {
        "at the start of the damage step": BattleStep.START,
        "before damage calculation": BattleStep.BEFORE,
        "after damage calculation": BattleStep.AFTER,
        "at the end of the damage step": BattleStep.END,
    }
)


def _at(step: BattleStep, *conditions: Condition) -> Lead:
    return Lead((On(Happening.BATTLE_STEP, details=(step,)),), conditions)


lead_part.reads("<battle_step>")(_at)
lead_part.reads("<battle_step> , (if | when) <fighter> <fought> <foe>?")(
    lambda step, ours, part, enemy: _at(step, Fighting(ours, enemy, *part))
)
lead_part.reads("<battle_step> , when <fighter> <fights> <foe>?")(
    lambda step, ours, part, enemy: _at(step, Fighting(ours, enemy, *part))
)

lead_part.reads(
    "during the damage step [of either player 's turn] , when <fighter> <fights> <foe>?"
)(lambda ours, part, enemy: Lead(conditions=(InBattle(), Fighting(ours, enemy, *part))))
lead_part.reads("if <fighter> <fought> <foe>? , <battle_step>")(
    lambda ours, part, enemy, step: _at(step, Fighting(ours, enemy, *part))
)

past_battle = Rule[Condition]("past_battle")


@past_battle.reads("<fighter> <fought> <foe>?")
def _(ours: Role | Filter, part: Part, enemy: Filter | None) -> Condition:
    details = {None: (), True: (ATTACKING,), False: (DEFENDING,)}[part[0]]
    return Happened((On(Happening.BATTLED, ours, Who.YOU, details=details, other=enemy),))


fact.reads("<someone> battled this turn")(lambda kind: Happened((On(Happening.BATTLED, kind),)))
fact.reads("<past_battle> this turn")(lambda test: test)
edge = Rule[Edge]("edge").means(
    {"at the start of": Edge.BATTLE_START, "at the end of": Edge.BATTLE_END}
)
battle_edge = Rule[Events]("battle_edge")
battle_edge.reads("<edge> (the | each) battle phase")(
    lambda it: (On(Happening.PHASE, details=(it,)),)
)
battle_edge.reads("<edge> <whose> battle phase")(
    lambda it, who: (On(Happening.PHASE, None, who, details=(it,)),)
)
lead_part.reads("<battle_edge>")(Lead)
lead_part.reads("<battle_edge> , if <past_battle>")(lambda patterns, test: Lead(patterns, (test,)))


@event.reads("an attack is declared involving <fighter>")
def _(ours: Role | Filter) -> Events:
    return tuple(On(each, ours, Who.YOU) for each in (Happening.ATTACK, Happening.ATTACKED))


@lead_part.reads("when an attack is declared involving <fighter> and <foe>")
def _(ours: Role | Filter, enemy: Filter) -> Lead:
    patterns = tuple(On(each, ours, Who.YOU) for each in (Happening.ATTACK, Happening.ATTACKED))
    return Lead(patterns, (Fighting(ours, enemy),), says_when=True)


@lead_part.reads("(if | when) <event> (by | with) a direct attack")
def _(patterns: Events) -> Lead | None:
    if len(patterns) > 1 or patterns[0].happening is not Happening.DAMAGE:
        return None
    direct = Fighting(patterns[0].subject or MONSTER, attacking=True, directly=True)
    return Lead(patterns, (direct,)) if patterns[0].player is Who.OPPONENT else None


damage = Rule[tuple[Cause, ...]]("damage").means(
    {
        "battle damage": (Cause.BATTLE,),
        "effect damage": (Cause.EFFECT,),
        "[any | battle or effect] damage": (Cause.BATTLE, Cause.EFFECT),
    }
)
event.reads("<player> (take | takes) <damage>")(
    lambda who, why: (On(Happening.DAMAGE, None, who, causes=why),)
)

event.reads("either player takes <damage>", "<damage> is inflicted")(
    lambda why: (On(Happening.DAMAGE, causes=why),)
)

# Summons and draws

arrival = Rule[Trait]("arrival").means({"to a zone this card points to": Marked(Mark.POINTED_TO)})
arrival.reads("to <whose> [side of the] field")(lambda who: Among(Group(zones=ON_FIELD, whose=who)))


arrival.means(
    {
        "to the field": FaceUp(),
        "to a zone a link monster points to": Marked(Mark.IN_LINKED_ZONE),
    }
)
newcomer = Rule[Filter]("newcomer").means({"this card": THIS_CARD})
newcomer.reads("<someone>")(lambda kind: kind)
newcomer.reads("<someone> <aside>")(Filter.plus)


@event.reads("<newcomer> (is | are) <summoned> <source>? <arrival> <openly>? <blames>?")
def _arriving(
    kind: Filter,
    how: Methods,
    start: Place | None,
    there: Trait,
    shown: tuple[Trait, ...] | None = None,
    why: tuple[Blame, ...] | None = None,
) -> Events | None:
    owner, where = start or ANYWHERE
    pattern = On(Happening.SUMMON, kind.plus(there), origins=where, details=how, owner=owner)
    if kind == THIS_CARD:
        pattern = replace(pattern, subject=Role.THIS, standing=(there,))
    return blamed(replace(pattern, standing=pattern.standing + (shown or ())), why)


event.reads("<newcomer> (is | are) <summoned> <arrival> <source>")(
    lambda kind, how, there, start: _arriving(kind, how, start, there)
)


event.reads("<player> would <summons> <someone>")(
    lambda who, how, kind: (On(Happening.SUMMONING, kind, who, details=how),)
)
event.means(
    {
        "you draw this card": (
            On(Happening.MOVE, Role.THIS, destinations=(Zone.HAND,), manner=Manner.DRAW),
        )
    }
)


# Qualifications

_NOT_WHEN_SENT = Not(Happened((On(Happening.MOVE, Role.THIS, destinations=(Zone.GRAVEYARD,)),)))
further_lead.reads(r"\( except during <period> \)")(lambda it: Lead(conditions=(Not(it),)))
further_lead.means(
    {
        "[,] except [during] the turn (this card | it) was sent there": Lead(
            conditions=(_NOT_WHEN_SENT,)
        )
    }
)
lead_part.reads("except [during] the turn (this card | it) was <participles>")(
    lambda patterns: Lead(conditions=(Not(Happened(of_this(patterns))),))
)
lead_part.reads("unless <condition>")(lambda test: Lead(conditions=(Not(test),)))
lead_part.means(
    {
        "while this card is banished": Lead(
            conditions=(Exists(Group(THIS_CARD, (Zone.BANISHED,))),)
        ),
        "while this card is [already] face-up on the field": Lead(
            conditions=(Exists(Group(THIS_CARD, ON_FIELD)),)
        ),
        "once per chain": Lead(limits=(PerChain(),)),
        "once per battle": Lead(limits=(PerBattle(),)),
        "once [,] while [this card is] face-up on the field": Lead(limits=(Limit(per_duel=True),)),
        "[up to] twice per turn": Lead(limits=(Limit(times=2),)),
        "[up to] thrice per turn": Lead(limits=(Limit(times=3),)),
        "once per opponent 's turn": Lead(
            conditions=(During((), Who.OPPONENT),), limits=(Limit(),)
        ),
        "once per your turn": Lead(conditions=(During((), Who.YOU),), limits=(Limit(),)),
    }
)
further_lead.means(
    {r"([,] even during the damage step | \( even during the damage step \))": Lead()}
)
lead_part.reads("once during <period>")(lambda it: Lead(conditions=(it,), limits=(Limit(),)))
further_lead.reads(r"\( except during <period> \) , and <condition>")(
    lambda period, test: Lead(conditions=(Not(period), test))
)
further_lead.means(
    {
        r"\( except during the draw phase or [the] damage step \)": Lead(
            conditions=(Not(During((Phase.DRAW,))), Not(InBattle()))
        )
    }
)
lead_part.reads("if <events> [,] and <condition>")(lambda patterns, test: Lead(patterns, (test,)))
lead_part.reads("when <events> [,] and <condition>")(
    lambda patterns, test: Lead(patterns, (test,), says_when=True)
)
lead_part.reads("at the start of your <phase>")(
    lambda phases: (
        Lead(conditions=(During(phases, Who.YOU), JustBegun()))
        if phases and set(phases) <= set(MAIN_PHASES)
        else None
    )
)
lead_part.reads("once , while this card is (in | on) (the | your) <zones>")(
    lambda where: Lead(
        conditions=(Exists(Group(THIS_CARD, where)),), limits=(Limit(per_duel=True),)
    )
)


@sentence.reads(r"<lead> , you can <aside_lead> : <mode_costs>? <result>")
def _(found: Lead, more: Lead, paid: Steps | None, done: Steps) -> Sentence:
    return Activated(found + more, True, paid or (), done)


aside_lead = Rule[Lead]("aside_lead").means({r"\( quick effect \)": Lead(quick=True)})
aside_lead.reads(r"\( except during <period> \)")(lambda it: Lead(conditions=(Not(it),)))
