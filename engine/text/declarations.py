"""Declaring a Level, a Type or an Attribute, and "that Level" afterwards."""

from engine.effects.declarations import BecomesDeclared, Declare, Declared, OfDeclared
from engine.effects.nouns import Role
from engine.effects.statics import Modify
from engine.effects.words import Aspect, Stat
from engine.text.nouns import detail, quantity
from engine.text.parser import Rule
from engine.text.statics import Statics, predicate
from engine.text.steps import step

_HIGHEST_LEVEL = 12

declarable = Rule[Aspect]("declarable").means(
    {"[monster] type": Aspect.RACE, "[monster] attribute": Aspect.ATTRIBUTE}
)
step.reads("declare (1 | a | an) <declarable>")(Declare)
step.reads("declare (1 | a) [monster] level from <number> to <number>")(
    lambda low, high: (
        Declare(Stat.LEVEL, tuple(range(low, high + 1)))
        if 0 < low < high <= _HIGHEST_LEVEL
        else None
    )
)

declared = Rule[Declared]("declared").means({"(that | the declared) level": Declared(Stat.LEVEL)})
declared.reads("(that | (the | that) declared) <declarable>")(Declared)
detail.reads("(with | of) <declared>")(lambda what: (OfDeclared(what),))
quantity.means({"the declared level": Declared(Stat.LEVEL)})


@predicate.reads("(become | becomes) <declared>")
def _(what: Declared) -> Statics:
    if what.feature is Stat.LEVEL:
        return (Modify(Role.THIS, (Stat.LEVEL,), what, sets=True),)
    return (BecomesDeclared(Role.THIS, what),)
