"""What Poison and Illusion Counters do as a turn goes by."""

from engine.board.actions import PASS, Action, Question, Verb
from engine.board.agenda import ask
from engine.board.counters import Counter, bears
from engine.board.events import rule
from engine.board.profiles import original
from engine.board.state import State
from engine.effects.words import Phase, Zone
from engine.execution.card_steps import change_sides, has_room_to_change_sides

_DOSE = 100


def spread_poison(state: State) -> None:
    """As a phase begins: a dose for the phase that ended, and one for this."""
    for card, placed in state.placed.items():
        if state.zone[card] is Zone.MONSTER and bears(state, card, Counter.POISON):
            doses = 2 if placed.wasted else state.phase is Phase.END
            wasted = min(placed.wasted + doses * _DOSE, (original(state, card).atk or 0) // 2)
            if wasted > placed.wasted:
                state.placed[card] = placed._replace(wasted=wasted)
                line = "{card} loses {amount} ATK to poison"
                rule(state, line, state.side[card], card, wasted - placed.wasted)


def beguile(state: State) -> None:
    """As the Battle Phase begins, the other player may take one monster by its Illusion Counter."""
    player = state.turn_player
    options = tuple(
        Action(Verb.CHOOSE, card)
        for card in sorted(state.pile(player, Zone.MONSTER))
        if bears(state, card, Counter.ILLUSION)
        and state.cast.owners[card] == player
        and has_room_to_change_sides(state, card)
    )
    prompt = "Take control of a monster with an Illusion Counter?"
    card = ask(state, Question(1 - player, prompt, (*options, PASS))).card
    if card is not None:
        change_sides(state, card)
        state.placed[card] = state.placed[card]._replace(beguiled=True)


def end_illusions_next_turn(state: State) -> None:
    """Between turns."""
    for card, placed in state.placed.items():
        if placed.beguiled:
            state.placed[card] = placed._replace(beguiled=False)
            if state.side[card] != state.cast.owners[card]:
                state.borrowed += state.mention((card,))
