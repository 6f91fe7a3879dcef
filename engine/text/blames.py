"""Phrases that say what an event is owed to: battle, a cost, or somebody's card."""

from dataclasses import replace
from typing import NamedTuple

from engine.effects.conditions import On
from engine.effects.memory import SummonedAs
from engine.effects.nouns import MONSTER, FaceUp, Filter, InPosition, Role, SummonedBy, Trait
from engine.effects.traits import EquippedTo, Mark, Marked
from engine.effects.words import Cause, Happening, Who
from engine.text.parser import Rule

_OF_THE_FIELD = (
    Mark.FROM_EXTRA_DECK,
    Mark.IN_EXTRA_MONSTER_ZONE,
    Mark.IN_MAIN_MONSTER_ZONE,
    Mark.HAS_MATERIAL,
    Mark.POINTED_TO,
)


def is_standing(trait: Trait) -> bool:
    """Whether a card loses the trait by leaving the field, so that an event must remember it."""
    if isinstance(trait, Marked):
        return trait.mark in _OF_THE_FIELD
    return isinstance(trait, FaceUp | InPosition | SummonedBy | SummonedAs | EquippedTo)


causes = Rule[tuple[Cause, ...]]("causes").means(
    {
        "(by | in | as a result of) battle": (Cause.BATTLE,),
        "((by | because of) [a] card effect | by an effect)": (Cause.EFFECT,),
        "by [a] card effect [,] or [by] battle": (Cause.BATTLE, Cause.EFFECT),
        "by battle or [by] [a] [card] effect": (Cause.BATTLE, Cause.EFFECT),
    }
)


class Blame(NamedTuple):
    """What an event must be owed to."""

    causes: tuple[Cause, ...] = ()
    agent: Who = Who.BOTH
    source: Role | Filter | None = None


_EFFECT, _BATTLE = (Cause.EFFECT,), (Cause.BATTLE,)
_THEIRS = "(an | your) opponent 's"
culprit = Rule[Blame]("culprit").means(
    {
        rf"{_THEIRS} card [\( [either] by battle or [by] card effect \)]": Blame(
            _BATTLE + _EFFECT, Who.OPPONENT
        ),
        f"{_THEIRS} attack or card effect": Blame(_BATTLE + _EFFECT, Who.OPPONENT),
        f"({_THEIRS} | their) [card | activated] effect": Blame(_EFFECT, Who.OPPONENT),
        "an activated [card] effect": Blame(_EFFECT),
        "your [own] card effect": Blame(_EFFECT, Who.YOU),
        "(its | its own | this card 's) [own] effect": Blame(_EFFECT, source=Role.THIS),
    }
)


def _is_specific(kind: Filter) -> bool:
    return bool(kind.traits) and not any(map(is_standing, kind.traits))


@culprit.reads(
    "(the | an) effect of [a | an] <noun>", "(a | an) <noun> ['s] effect", "<noun> 's effect"
)
def _(kind: Filter) -> Blame | None:
    return Blame(_EFFECT, source=kind) if _is_specific(kind) else None


@culprit.reads("<whose> <noun> ['s] effect")
def _(who: Who, kind: Filter) -> Blame | None:
    return Blame(_EFFECT, who, kind) if _is_specific(kind) else None


blames = Rule[tuple[Blame, ...]]("blames").means(
    {
        "to activate a card [or] effect": (Blame((Cause.COST,)),),
        "to activate that monster 's effect": (Blame((Cause.COST,), source=MONSTER),),
    }
)
blames.reads("<causes>")(lambda why: (Blame(why),))
blames.reads("(by | because of) <culprit>")(lambda one: (one,))
blames.reads("by battle [,] or [by] <culprit>")(lambda one: (Blame(_BATTLE), one))
blames.reads("by <culprit> [,] or [by] <culprit>")(lambda *both: both)
blames.reads("<causes> [,] or to activate a card [or] effect")(
    lambda why: (Blame((*why, Cause.COST)),)
)
blames.reads("to activate <culprit>")(lambda one: (one._replace(causes=(Cause.COST,)),))


def blamed(pattern: On, found: tuple[Blame, ...] | None) -> tuple[On, ...] | None:
    if not found:
        return (pattern,)
    if pattern.other or pattern.causes or pattern.happening is Happening.ATTACKED:
        return None
    if pattern.happening is Happening.FLIP and any(b != Blame(b.causes) for b in found):
        return None  # A flip does not record the card behind it.
    return tuple(replace(pattern, causes=b.causes, agent=b.agent, other=b.source) for b in found)
