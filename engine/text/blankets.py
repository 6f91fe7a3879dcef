"""How far and how long a change reaches, where only words that the grammar drops can tell."""

import re
from dataclasses import replace

from engine.effects.script import Effect
from engine.effects.statics import Ability, Attacks, Grant
from engine.effects.steps import Apply, Until
from engine.effects.trees import rewritten
from engine.facts import CardFacts

_THIS_BATTLE_PHASE = re.compile(r"during (this|that) Battle Phase", re.IGNORECASE)


def with_reach(effect: Effect, text: str, facts: CardFacts) -> Effect:
    steps = effect.steps
    if _THIS_BATTLE_PHASE.search(text):
        steps = rewritten(steps, _for_this_turn)
    return effect if steps == effect.steps else replace(effect, steps=steps)


def _for_this_turn(step: object) -> object:
    if not isinstance(step, Apply) or step.until is not Until.FOREVER:
        return step
    static = step.static
    attacks_again = isinstance(static, Grant) and static.ability is Ability.SECOND_ATTACK
    if attacks_again or isinstance(static, Attacks):
        return replace(step, until=Until.END_OF_TURN)
    return step
