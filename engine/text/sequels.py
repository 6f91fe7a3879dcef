"""Sentences that add to the effect before them."""

from dataclasses import replace

from engine.effects.conditions import Compare, Condition, Exists, Not
from engine.effects.nouns import FaceUp, Filter, Group, InPosition, LifeOf, Role
from engine.effects.selections import Handled, Rolled
from engine.effects.steps import Apply, If, Later, Steps, Until
from engine.effects.trees import parts_of
from engine.effects.words import ON_FIELD, Who, Zone
from engine.text.meanings import (
    Activated,
    Hastening,
    Instruction,
    Lead,
    Proviso,
    Sentence,
    Several,
)
from engine.text.nouns import named
from engine.text.older import is_price
from engine.text.parser import Rule
from engine.text.situations import Counted

STILL_THERE = Exists(Group(Filter((FaceUp(),)), among=Role.THIS))
_LOOKS_BACK = (Role.IT, Role.THAT, Role.TARGETS, Role.EXCAVATED)

necessity = Rule[Condition]("necessity").means(
    {"this card must be face-up (on the field | in the monster zone)": STILL_THERE}
)
necessity.reads("<name> must be [face-up] on the field")(
    lambda name: Exists(Group(named(name), ON_FIELD, Who.BOTH))
)
necessity.means({"you must control this [face-up] card": STILL_THERE})
necessity.means(
    {
        "this monster must be face-up on the field": STILL_THERE,
    }
)
necessity.reads("this card must be in <position>")(
    lambda how: Exists(Group(Filter((InPosition(how),)), among=Role.THIS))
)
necessity.reads("<name> must be in your gy")(
    lambda name: Exists(Group(named(name), (Zone.GRAVEYARD,)))
)
necessity.reads("you must not control any <noun>")(lambda kind: Not(Exists(Group(kind, ON_FIELD))))
necessity.reads("you must have <number> lp <relation>")(
    lambda value, bound: Compare(LifeOf(Who.YOU), bound, value)
)
necessity.reads("<player> must [also] control <counted>")(
    lambda who, what: what.at((who, ON_FIELD, ()))
)
necessity.reads("(you must have | there must be) <counted> <site>")(Counted.at)

sequel = Rule[Sentence]("sequel").means(
    {
        r"\( this is a quick effect [.] \) [.]": Hastening(),
        (
            "(this is a quick effect | this effect can be (activated | used)"
            " during either player 's turn) ."
        ): Hastening(),
    }
)
sequel.reads("<necessity> to activate and [to] resolve this effect .")(Proviso)
sequel.reads("this is a quick effect (if | while) <condition> .")(Hastening)
sequel.reads("this effect can be activated during either player 's turn , if <condition> .")(
    Hastening
)


def looks_back(steps: Steps, text: str) -> bool:
    """Whether a bare instruction can only be more of the effect before it."""
    first = steps[0]
    if isinstance(first, Apply) and first.until not in (Until.FOREVER, Until.END_OF_BATTLE):
        return True
    if isinstance(first, Later) and "this turn" in text:
        return True
    # In "If this card is X, it ...", the pronoun looks no further than its own sentence.
    opening = first.condition if isinstance(first, If) else first
    parts = list(parts_of(opening))
    return any(part in _LOOKS_BACK or isinstance(part, Handled | Rolled) for part in parts) and (
        not isinstance(first, If) or Role.THIS not in parts
    )


def extended(effect: Activated, addition: Sentence) -> Sentence | None:
    match addition:
        case Instruction(steps):
            bare = not effect.costs and not effect.lead.triggers and not effect.optional
            if bare and len(effect.steps) == 1 and is_price(effect.steps[0]):
                return replace(effect, costs=effect.steps, steps=steps)
            return replace(effect, steps=effect.steps + steps)
        case Proviso(condition):
            lead = effect.lead + Lead(conditions=(condition,))
            return replace(effect, lead=lead, steps=(If(effect.steps, condition),))
        case Hastening(None):
            return replace(effect, lead=effect.lead + Lead(quick=True))
        case Hastening(condition) if condition:
            # The two speeds are two effects to the engine, which must share one allowance.
            limits = tuple(
                replace(each, shared_as="this effect", follows_copy=True)
                for each in effect.lead.limits
            )
            slow = replace(effect.lead, limits=limits)
            quick = slow + Lead(conditions=(condition,), quick=True)
            return Several((replace(effect, lead=slow), replace(effect, lead=quick)))
    return None
