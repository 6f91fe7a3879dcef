"""How far and how long a change reaches, where only words that the grammar drops can tell."""

import re
from dataclasses import replace

from engine.effects.nouns import MONSTER, FaceUp, Group, Role
from engine.effects.script import Effect
from engine.effects.statics import Ability, Attacks, Blanket, Grant
from engine.effects.steps import Apply, Step, Until
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import ON_FIELD
from engine.facts import CardFacts, Game

_THIS_BATTLE_PHASE = re.compile(r"during (this|that) Battle Phase", re.IGNORECASE)
_RULES_OF_PLAY = frozenset(
    {
        Ability.DIRECT_ATTACK,
        Ability.CANNOT_ACTIVATE,
        Ability.CANNOT_BE_ATTACKED,
        Ability.UNTARGETABLE,
        Ability.SURVIVES_BATTLE,
        Ability.SURVIVES_EFFECTS,
        Ability.SURVIVES_OPPOSING_EFFECTS,
        Ability.SURVIVES_OPPOSING_MONSTERS,
        Ability.SURVIVES_OPPOSING_SPELLS,
        Ability.SURVIVES_OPPOSING_TRAPS,
    }
)


def with_reach(effect: Effect, text: str, facts: CardFacts) -> Effect:
    steps = effect.steps
    if _THIS_BATTLE_PHASE.search(text):
        steps = rewritten(steps, _for_this_turn)
    # Rush Duel effects apply only to the cards that are there as they resolve.
    if facts.game is not Game.RUSH and "currently" not in text:
        steps = rewritten(steps, _spread)
    return effect if steps == effect.steps else replace(effect, steps=steps)


def _for_this_turn(step: object) -> object:
    if not isinstance(step, Apply) or step.until is not Until.FOREVER:
        return step
    static = step.static
    attacks_again = isinstance(static, Grant) and static.ability is Ability.SECOND_ATTACK
    if attacks_again or isinstance(static, Attacks):
        return replace(step, until=Until.END_OF_TURN)
    return step


def _spread(steps: object) -> object:
    """Straight after such a group, "they" is the same group."""
    if not isinstance(steps, tuple) or not all(isinstance(step, Step) for step in steps):
        return steps
    found: list[Step] = []
    for step in steps:
        if isinstance(step, Apply) and isinstance(grant := step.static, Grant):
            before = found[-1].static if found and isinstance(found[-1], Apply) else None
            if grant.cards is Role.AFFECTED and isinstance(before, Blanket):
                grant = replace(grant, cards=before.grant.cards)
            found.append(replace(step, static=Blanket(grant) if _is_open(grant, step) else grant))
        else:
            found.append(step)
    return tuple(found)


def _is_open(grant: Grant, step: Apply) -> bool:
    group = grant.cards
    if type(group) is not Group or not group.zones or not set(group.zones) <= set(ON_FIELD):
        return False
    if any(isinstance(part, Role) for part in parts_of(group)):
        return False
    if grant.ability is Ability.NEGATED:
        # "All face-up monsters" are those there now, but "all Trap effects" are any to come.
        names_cards = {FaceUp(), *MONSTER.traits} & set(group.filter.traits)
        return step.tether is not None or not names_cards
    return grant.ability in _RULES_OF_PLAY and step.until is not Until.FOREVER
