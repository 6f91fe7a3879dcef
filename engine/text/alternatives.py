"""What can be done instead, if a condition holds."""

from dataclasses import replace

from engine.effects.conditions import Condition
from engine.effects.flow import IfElse, Provided
from engine.effects.nouns import Cards, Pick, Role, Trait
from engine.effects.steps import OneOf, Step, Steps, Target
from engine.effects.trees import rewritten
from engine.text.costs import cost
from engine.text.nouns import Span, narrowed
from engine.text.steps import clause

_OR_IF = "[,] or [,] if <condition> ,"


def _with_same_cards(usual: Step, other: Step, excluded: Trait | None) -> Step | None:
    """In "add 1 monster to your hand, or Special Summon it instead", the two share one pick."""
    cards: Cards | None = getattr(other, "cards", None)
    if cards is Role.IT and isinstance(pick := getattr(usual, "cards", None), Pick):
        return None if excluded else rewritten(other, lambda p: pick if p is Role.IT else p)
    if excluded is None:
        return other
    fewer = narrowed(cards, excluded) if cards else None
    return rewritten(other, lambda p: fewer if p == cards else p) if fewer else None


@clause.reads(f"<step> {_OR_IF} <you_can>? <step> [,] instead <exception>?")
def _(
    usual: Step, test: Condition, optional: bool | None, other: Step, excluded: Trait | None
) -> Steps | None:
    instead = _with_same_cards(usual, other, excluded)
    if instead is None:
        return None
    if optional:
        return (OneOf(((usual,), (Provided((instead,), test),))),)
    return (IfElse(((instead,), (usual,)), test),)


@cost.reads(f"target <selection> {_OR_IF} you can target <selection> [instead]")
def _targets(usual: Cards, test: Condition, other: Cards) -> Step:
    return OneOf(((Target(usual),), (Provided((Target(other),), test),)))


@cost.reads("target <selection> , or [[you can] target] <span> [instead] if <condition>")
def _(usual: Cards, many: Span, test: Condition) -> Step | None:
    if type(usual) is not Pick:
        return None
    return _targets(usual, test, replace(usual, least=many[0], most=many[1]))
