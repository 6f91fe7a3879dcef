"""The passive opponent."""

from engine.board.actions import PASS, Action, Verb
from engine.board.profiles import effects_of
from engine.board.state import State
from engine.effects.words import Phase, Zone

POLICY = (
    "The passive opponent never Summons, Sets or attacks. It uses each card in its hand at the "
    "first chance that it gets during your turn, takes the first choice offered, and uses no "
    "optional effect of a monster that it controls."
)


def passive_action(state: State) -> Action:
    """What a passive player does when it is `state.actor`. See `POLICY`."""
    if state.question is None:
        must_go_on = state.phase is Phase.BATTLE and state.rules.main_phase_2
        return Action(Verb.MAIN_PHASE_2 if must_go_on else Verb.END_TURN)
    choices = state.question.options
    if PASS not in choices:
        return choices[0]
    if state.actor != state.turn_player:
        for action in choices:
            if action.card is not None and _interrupts(state, action.card, action.option):
                return action
    return PASS


def _interrupts(state: State, card: int, option: int) -> bool:
    answering_itself = bool(state.chain) and state.chain[-1].player == state.actor
    in_hand = state.zone[card] is Zone.HAND
    return in_hand and not answering_itself and effects_of(state, card)[option].speed > 1
