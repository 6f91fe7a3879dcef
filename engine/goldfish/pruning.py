"""Which of the legal actions are worth trying. Leaving one out can only lower a result."""

from collections.abc import Iterable

from engine.board.actions import PASS, Action, Question, Verb
from engine.board.profiles import effects_of
from engine.board.state import State
from engine.board.zones import free_spell_slots
from engine.duel.play import options
from engine.effects.script import EffectKind
from engine.effects.words import Happening, Position, Zone
from engine.facts import Kind
from engine.goldfish.goals import OPPONENT, YOU, Goal

_CHANGES_PHASE = (Verb.BATTLE_PHASE, Verb.MAIN_PHASE_2, Verb.END_TURN)
_OUT_OF_THE_WAY = (0, 4, 2, 1, 3, 5, 6)
"""Monster Zones, starting with those that the fewest Link Arrows reach."""


def plays(state: State, goal: Goal | None) -> list[Action]:
    """What to try in an open game state, without leaving the phase."""
    legal = options(state)
    attacks = [action for action in legal if action.verb is Verb.ATTACK]
    if attacks and not state.pile(OPPONENT, Zone.MONSTER):
        return attacks[:1]  # The order of direct attacks hardly matters.
    return _distinct(state, (action for action in legal if _is_useful(state, action, legal, goal)))


def _is_useful(state: State, action: Action, legal: tuple[Action, ...], goal: Goal | None) -> bool:
    if action.verb in _CHANGES_PHASE or action.card is None:
        return action.verb not in _CHANGES_PHASE
    printed = state.card(action.card)
    if action.verb is Verb.CHANGE_POSITION:
        return state.placed[action.card].position is not Position.ATTACK
    if action.verb is not Verb.SET:
        return True
    if printed.facts.is_monster:
        return (
            Happening.FLIP in printed.watches
            or Action(Verb.NORMAL_SUMMON, action.card) not in legal
        )
    return goal is not None and printed.facts.name in goal.field_names


def answers(state: State, question: Question) -> list[Action]:
    """What to try in reply to a question."""
    first = question.options[0]
    if first.verb is Verb.POSITION:
        return [first]
    if first.verb is Verb.ZONE and first.card is not None:
        if Kind.LINK in state.card(first.card).facts.kinds:
            return list(question.options)
        return [min(question.options, key=lambda action: _OUT_OF_THE_WAY.index(action.option))]
    if PASS in question.options:
        return _distinct(state, (a for a in question.options if _cannot_wait(state, a)))
    # Picking in rising order reaches each set of cards once.
    latest = max(question.chosen, default=-1)
    return _distinct(state, (a for a in question.options if a.card is None or a.card > latest))


def _cannot_wait(state: State, action: Action) -> bool:
    """A fast effect that answers nothing can be used as well in the next open game state."""
    if action.card is None:
        return True
    effect = effects_of(state, action.card)[action.option]
    answers_opponent = bool(state.chain) and state.chain[-1].player == OPPONENT
    timed = bool(effect.triggers) or (state.battle is not None and effect.condition is not None)
    return effect.kind is EffectKind.TRIGGER or timed or answers_opponent


def _distinct(state: State, actions: Iterable[Action]) -> list[Action]:
    """Off the field, one copy of a card stands for all."""
    kept: dict[object, Action] = {}
    for action in actions:
        verb, card, option = action
        if card is None or card in state.placed:
            kept[action] = action
        else:
            likeness = (verb, option, state.card(card), state.zone[card], state.side[card])
            kept[likeness] = min(action, kept.get(likeness, action))
    return list(kept.values())


def card_to_set(state: State, goal: Goal | None) -> Action | None:
    """A Spell or Trap to Set before the turn ends, leaving a zone for the next turn's Spells."""
    hand, limit = state.pile(YOU, Zone.HAND), state.rules.hand_limit
    crowded = state.rules.draw_up_to is not None or (limit is not None and len(hand) > limit)
    wanted = [
        Action(Verb.SET, card)
        for card in hand
        if not (printed := state.card(card)).facts.is_monster
        and Kind.FIELD not in printed.facts.kinds
        and (crowded or printed.is_fast)
        and not (goal and printed.facts.name in goal.hand_names)
    ]
    if not wanted:
        return None
    has_scales = any(card.facts.scale is not None for card in state.cast.cards)
    if len(free_spell_slots(state, YOU)) <= 1 + has_scales:
        return None
    legal = options(state)
    return next((action for action in wanted if action in legal), None)
