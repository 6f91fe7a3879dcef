"""Joining an oath to its effect: what must not be done in the whole turn of its activation."""

from dataclasses import replace

from engine.effects.conditions import Condition, Happened, Not, On
from engine.effects.script import Effect
from engine.effects.statics import Deed, Lock
from engine.effects.steps import Apply, Until
from engine.effects.words import Happening, Manner, Method, Who, Zone
from engine.text.building import all_of
from engine.text.locks import deed_of

_SEARCHED = On(
    Happening.MOVE,
    player=Who.YOU,
    origins=(Zone.DECK,),
    destinations=(Zone.HAND,),
    unless=On(Happening.MOVE, manner=Manner.DRAW),
)


def sworn(effect: Effect, oath: Lock, *, spares_own: bool) -> Effect:
    summons = tuple(each for each in Method if oath.bars(deed_of(each), each))
    if spares_own and summons:
        # The lock comes last, so that it lets the effect's own Summons through.
        subject = oath.filter if oath.filter.traits else None
        earlier = On(Happening.SUMMON, subject, Who.YOU, oath.origins, details=summons)
        steps = (*effect.steps, Apply(oath, Until.END_OF_TURN))
        return replace(effect, condition=_unless(earlier, effect), steps=steps)
    if oath.deed is Deed.SEARCH:
        effect = replace(effect, condition=_unless(_SEARCHED, effect))
    return replace(effect, oaths=(*effect.oaths, oath))


def _unless(earlier: On, effect: Effect) -> Condition | None:
    return all_of((Not(Happened((earlier,))), *filter(None, [effect.condition])))
