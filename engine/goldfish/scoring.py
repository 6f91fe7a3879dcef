"""How good a state is for the goldfish player, in units of damage."""

from dataclasses import dataclass

from engine.board.profiles import profile
from engine.board.state import State
from engine.duel.battle import can_attack
from engine.duel.turns import can_enter_battle_phase
from engine.effects.words import ON_FIELD, Phase, Position, Zone
from engine.goldfish.goals import OPPONENT, WIN, YOU, Goal, count_present

DECISIVE = 1_000_000
_GOAL_CARD = 20_000
_GOAL_CARD_IN_HAND = 4_000
_MONSTER = 250
_ATK_NEXT_TURN = 0.5
_INTERRUPTION = 900
_FACE_UP_BACKROW = 130
_PLAYABLE_IN_HAND = 120
_OTHER_IN_HAND = 60
_CARD_SEEN = 200
"""More than a card in the hand, so that the player digs for what the goal lacks."""


@dataclass(frozen=True)
class Judge:
    goal: Goal | None
    turns_left: int
    """After this one."""

    @property
    def wants_damage(self) -> bool:
        return self.goal is None or self.goal.is_aggressive

    def score(self, state: State) -> float:
        """The state's worth if the turn ended with it."""
        if state.outcome:
            return DECISIVE if (self.goal or WIN).is_met(state) else -DECISIVE
        only_damage_counts = self.goal is not None and self.wants_damage and not self.turns_left
        return self._progress(state) + _resources(state) * (0.01 if only_damage_counts else 1)

    def promise(self, state: State) -> float:
        """Its worth with the attacks still to come, for choosing what to look into."""
        if state.outcome:
            return self.score(state)
        attacks = damage_in_prospect(state) if self.wants_damage else 0
        return self._progress(state) + _resources(state) + attacks * 0.99

    def _progress(self, state: State) -> float:
        goal = self.goal
        if goal is None:
            return -state.life[OPPONENT]
        arrived = count_present(state, goal.field_names, ON_FIELD)
        waiting = min(
            count_present(state, goal.field_names, (Zone.HAND,)), len(goal.field) - arrived
        )
        arrived += count_present(state, goal.hand_names, (Zone.HAND,))
        digging = 0 if goal.is_aggressive else state.reveals * _CARD_SEEN
        return (
            _GOAL_CARD * arrived
            + _GOAL_CARD_IN_HAND * waiting
            + digging
            - goal.damage_needed(state)
        )


def damage_in_prospect(state: State) -> int:
    """Roughly what attacking with everything would deal this turn."""
    if state.phase is Phase.MAIN_1:
        if not can_enter_battle_phase(state):
            return 0
    elif state.phase is not Phase.BATTLE:
        return 0
    attackers = (card for card in state.pile(YOU, Zone.MONSTER) if can_attack(state, card))
    blockers = state.pile(OPPONENT, Zone.MONSTER)
    power = sum(profile(state, card).atk or 0 for card in attackers)
    return max(0, power - sum(profile(state, card).atk or 0 for card in blockers))


def _resources(state: State) -> float:
    total = 0.0
    for card, placed in state.placed.items():
        if state.zone[card] is Zone.MONSTER:
            readiness = 1 if placed.position is Position.ATTACK else 0.9
            worth = _MONSTER + (profile(state, card).atk or 0) * _ATK_NEXT_TURN * readiness
            interrupts = placed.face_up and any(
                effect.speed > 1 and Zone.MONSTER in effect.zones
                for effect in state.card(card).script.effects
            )
        else:
            worth = _FACE_UP_BACKROW
            interrupts = not placed.face_up and state.card(card).is_fast
        worth += _INTERRUPTION * interrupts * (1 if placed.face_up else 0.2)
        total += worth if state.side[card] == YOU else -worth
    # Where the next Draw Phase refills the hand, a card kept is a card not drawn.
    keeping = 0.1 if state.rules.draw_up_to else 1
    for card in state.pile(YOU, Zone.HAND):
        printed = state.card(card)
        playable = printed.facts.is_monster or printed.script.effects
        total += keeping * (_PLAYABLE_IN_HAND if playable else _OTHER_IN_HAND)
    return total
