"""More ways to frame a Continuous Effect: its subject left out, or its condition put last."""

from dataclasses import replace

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
from engine.effects.flow import Enforced
from engine.effects.nouns import MONSTER, Cards, Count, Filter, Group, InPosition, Role, Scaled
from engine.effects.selections import Handled, Rolled
from engine.effects.statics import Ability, Grant, Modify
from engine.effects.steps import Apply, ChangePosition, Move, Step, Until
from engine.effects.traits import EquippedTo, Mark, Marked
from engine.effects.trees import parts_of
from engine.effects.words import (
    BattleStep,
    Edge,
    Happening,
    Manner,
    Phase,
    Position,
    Stat,
    Who,
    Zone,
)
from engine.text.amounts import MATERIAL_COUNT
from engine.text.meanings import Activated, Continuous, Lead, Sentence
from engine.text.parser import Rule
from engine.text.sentences import standing
from engine.text.statics import Statics

# With no subject, a sentence is about this card.
own_statics = Rule[Statics]("own_statics")
own_statics.reads("<properties>")(lambda found: found)
own_statics.reads("<properties> , (also | but) (<statics> | <properties>)")(
    lambda first, more: first + more
)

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
standing.reads("<static> , <static> , (also | and) [,] <statics> .")(
    lambda first, second, more: Continuous(first + second + more)
)
standing.reads("as long as this card (remains | is) [face-up] on the field , <statics> .")(
    Continuous
)
standing.reads("(while | if) <condition> , <statics> during <period> only .")(
    lambda test, found, period: Continuous(found, AllOf((test, period)))
)


undoing = Rule[Move]("undoing").means(
    {
        "destroy this [face-up] card": Move(Role.THIS, Zone.GRAVEYARD, Manner.DESTROY),
        "send this (card | monster) to the gy": Move(Role.THIS, Zone.GRAVEYARD),
    }
)


def _undone(test: Condition, how: Move) -> Sentence | None:
    # A condition that looks back at an effect, or at the turn so far, is no standing rule.
    looks_back = any(
        isinstance(part, Handled | Rolled | Happened | During)
        or (isinstance(part, Role) and part not in _STANDING_ROLES)
        for part in parts_of(test)
    )
    return None if looks_back else Continuous((Enforced(how),), test)


_STANDING_ROLES = (Role.THIS, Role.MATERIALS, Role.EQUIPPED)
standing.reads("if <condition> , <undoing> .")(_undone)
standing.reads("unless <condition> , <undoing> .")(lambda test, how: _undone(Not(test), how))
standing.reads("<undoing> if <condition> .")(lambda how, test: _undone(test, how))


@standing.reads(
    "this card returns to (its | the) owner 's hand during the end phase of the turn"
    " (it | that this card) is <participles> ."
)
def _(patterns: tuple[On, ...]) -> Sentence:
    earlier = Happened(tuple(replace(each, subject=Role.THIS) for each in patterns))
    lead = Lead(conditions=(During((Phase.END,)), earlier))
    return Activated(lead, False, (), (Move(Role.THIS, Zone.HAND),))


@standing.reads("change <in_view> to <position> .")
def _(cards: Cards, how: Position) -> Sentence | None:
    is_standing = isinstance(cards, Group) and how is not Position.SET
    return Continuous((Enforced(ChangePosition(cards, how)),)) if is_standing else None


def _tires(trigger: On, test: Condition, *then: Step) -> Sentence:
    done = (ChangePosition(Role.THIS, Position.DEFENSE), *then)
    return Activated(Lead((trigger,), (test,)), False, (), done)


_BATTLE_PHASE_ENDS = On(Happening.PHASE, details=(Edge.BATTLE_END,))
_HAS_ATTACKED = Happened((On(Happening.BATTLED, Role.THIS, details=(ATTACKING,)),))
_STAYS_DOWN = (
    "(, and its | . this card 's) battle position cannot be changed until the end [phase] of your"
    " next turn [, except with a card effect]"
)


_TIRES = "if this card attacks , (it is changed | change it) to defense position at the end of the"
standing.means(
    {
        f"{_TIRES} battle phase .": _tires(_BATTLE_PHASE_ENDS, _HAS_ATTACKED),
        f"{_TIRES} battle phase {_STAYS_DOWN} .": _tires(
            _BATTLE_PHASE_ENDS,
            _HAS_ATTACKED,
            Apply(Grant(Role.THIS, Ability.CANNOT_CHANGE_POSITION), Until.END_OF_YOUR_NEXT_TURN),
        ),
        f"{_TIRES} damage step .": _tires(
            On(Happening.BATTLE_STEP, details=(BattleStep.END,)),
            Fighting(Role.THIS, attacking=True),
        ),
    }
)
