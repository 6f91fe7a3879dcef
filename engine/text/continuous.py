"""More ways to frame a Continuous Effect: its subject left out, or its condition put last."""

from engine.effects.conditions import (
    ATTACKING,
    AllOf,
    Condition,
    During,
    Fighting,
    Happened,
    Is,
    Not,
    On,
)
from engine.effects.nouns import MONSTER, Count, Filter, Group, InPosition, Role, Scaled
from engine.effects.statics import Modify
from engine.effects.steps import ChangePosition
from engine.effects.traits import EquippedTo, Mark, Marked
from engine.effects.words import BattleStep, Edge, Happening, Position, Stat, Who, Zone
from engine.text.amounts import MATERIAL_COUNT
from engine.text.meanings import Activated, Continuous, Lead, Sentence
from engine.text.parser import Rule
from engine.text.sentences import standing
from engine.text.statics import Statics

# With no subject, a sentence is about this card.
own_statics = Rule[Statics]("own_statics")
own_statics.reads("<properties>")(lambda found: found)
own_statics.reads("<properties> , (also | but) <statics>")(lambda first, more: first + more)

own_count = Rule[Count]("own_count").means(
    {
        "[xyz] material (attached to it | it has)": MATERIAL_COUNT,
        "monster it points to": Count(
            Group(MONSTER.plus(Marked(Mark.POINTED_TO)), (Zone.MONSTER,), Who.BOTH)
        ),
        "[equip] card equipped to it": Count(
            Group(Filter((EquippedTo(Role.THIS),)), (Zone.SPELL,), Who.BOTH)
        ),
    }
)


@own_statics.reads("[this card] <sign> <number> <stats> for each <own_count>")
def _(plus: int, value: int, which: tuple[Stat, ...], count: Count) -> Statics:
    return (Modify(Role.THIS, which, Scaled(count, plus * value)),)


any_statics = Rule[Statics]("any_statics")
any_statics.reads("<statics>", "<own_statics>")(lambda found: found)

caveat = Rule[Condition]("caveat")
caveat.reads("(while | as long as) <condition>", "during <period> only")(lambda test: test)
caveat.reads("during <whose> turn")(lambda who: None if who is Who.BOTH else During((), who))
caveat.reads("unless <condition>")(Not)
caveat.reads("while in <position>")(lambda how: Is(Role.THIS, Filter((InPosition(how),))))

standing.reads("<own_statics> .")(Continuous)
standing.reads("<any_statics> [,] <caveat> .")(Continuous)
standing.reads("<caveat> , <statics> .")(lambda test, found: Continuous(found, test))
standing.reads("<own_statics> if <condition> .")(Continuous)
standing.reads("as long as this card (remains | is) [face-up] on the field , <statics> .")(
    Continuous
)
standing.reads("(while | if) <condition> , <statics> during <period> only .")(
    lambda test, found, period: Continuous(found, AllOf((test, period)))
)


def _tires(trigger: On, test: Condition) -> Sentence:
    return Activated(
        Lead((trigger,), (test,)), False, (), (ChangePosition(Role.THIS, Position.DEFENSE),)
    )


_TIRES = "if this card attacks , (it is changed | change it) to defense position at the end of the"
standing.means(
    {
        f"{_TIRES} battle phase .": _tires(
            On(Happening.PHASE, details=(Edge.BATTLE_END,)),
            Happened((On(Happening.BATTLED, Role.THIS, details=(ATTACKING,)),)),
        ),
        f"{_TIRES} damage step .": _tires(
            On(Happening.BATTLE_STEP, details=(BattleStep.END,)),
            Fighting(Role.THIS, attacking=True),
        ),
    }
)
