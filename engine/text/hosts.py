"""A monster that equips or attaches itself to its target cannot be that target."""

from dataclasses import replace

from engine.effects.nouns import Except, Pick, Role
from engine.effects.script import Effect
from engine.effects.steps import Attach, Equip, Step, Target, every_step
from engine.effects.words import Zone
from engine.text.nouns import THIS_CARD, narrowed

_OTHER = Except(THIS_CARD)


def with_another_host(effect: Effect) -> Effect:
    if Zone.MONSTER not in effect.zones or not any(map(_joins_target, every_step(effect.steps))):
        return effect
    return replace(effect, costs=tuple(map(_not_this, effect.costs)))


def _joins_target(step: Step) -> bool:
    return isinstance(step, Equip | Attach) and step.cards is Role.THIS and step.to is Role.TARGETS


def _not_this(cost: Step) -> Step:
    if not isinstance(cost, Target) or not isinstance(cost.cards, Pick):
        return cost
    if _OTHER in cost.cards.group.filter.traits:
        return cost
    return replace(cost, cards=narrowed(cost.cards, _OTHER) or cost.cards)
