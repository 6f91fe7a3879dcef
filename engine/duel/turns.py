"""The order of a turn."""

from engine.board import moves
from engine.board.actions import PASS
from engine.board.agenda import choose_cards, schedule, task
from engine.board.events import emit, next_moment
from engine.board.profiles import is_locked
from engine.board.state import NO_SCOPE, Event, State
from engine.duel.chains import ask_for_response, settle, start_activation
from engine.duel.counter_rules import beguile, end_illusions_next_turn, spread_poison
from engine.duel.idling import count_idling
from engine.duel.optional_rules import check_blockers, takes_the_draw
from engine.effects.statics import Deed
from engine.effects.words import Edge, Happening, Manner, Phase, Zone
from engine.execution.card_steps import change_sides
from engine.execution.flow_steps import run_delayed


def begin_turn(state: State) -> None:
    state.turn += 1
    state.events.append(Event(Happening.TURN, state.turn_player, amount=state.turn))
    standby = [task(_enter, Phase.STANDBY)] * state.rules.standby_phase
    schedule(state, task(_enter, Phase.DRAW), *standby, task(_enter, Phase.MAIN_1))


def can_enter_battle_phase(state: State) -> bool:
    return state.turn > 1 and not is_locked(state, state.turn_player, Deed.BATTLE_PHASE)


def move_on(state: State, phase: Phase) -> None:
    """The opponent may act before a phase ends. If they do, it does not end."""
    if state.cast.fast:
        answer = ask_for_response(state, 1 - state.turn_player, f"Act before {state.phase} ends?")
        if answer != PASS:
            start_activation(state, 1 - state.turn_player, answer)
            return
    if state.phase is Phase.BATTLE and _announce(state, Edge.BATTLE_END):
        schedule(state, task(settle), task(_go_to, phase))
    else:
        _go_to(state, phase)


def _go_to(state: State, phase: Phase) -> None:
    if phase is Phase.END:
        schedule(state, task(_discard_to_limit), task(_pass_turn))
    _enter(state, phase)


def _announce(state: State, edge: Edge) -> bool:
    awaited = edge in state.cast.timings
    if awaited:
        emit(state, Event(Happening.PHASE, state.turn_player, detail=edge))
    return awaited


def _enter(state: State, phase: Phase) -> None:
    state.phase = phase
    next_moment(state)
    emit(state, Event(Happening.PHASE, state.turn_player, detail=phase))
    if state.rules.counter_rules:
        spread_poison(state)
    if phase is Phase.DRAW:
        schedule(state, task(_draw_for_turn), task(_open_phase))
    elif phase is Phase.BATTLE:
        state.spend(Deed.BATTLE_PHASE)
        illusions = [task(beguile)] * state.rules.counter_rules
        blocking = [task(check_blockers)] * state.rules.must_block
        schedule(state, *illusions, *blocking, task(_open_phase))
    else:
        if phase is Phase.END:
            count_idling(state)
        _open_phase(state)


def _open_phase(state: State) -> None:
    phase = state.phase
    if state.delayed or state.borrowed:
        schedule(state, task(_run_delayed))
    # In the other phases the turn player gets an open game state, which is the same chance.
    answerable = phase is Phase.BATTLE and _announce(state, Edge.BATTLE_START)
    settle(state, answerable or phase in (Phase.DRAW, Phase.STANDBY, Phase.END))


def _draw_for_turn(state: State) -> None:
    player, rules = state.turn_player, state.rules
    if state.passive[player]:
        _supply_sparring_partner(state)
        return
    if state.turn == 1 and not rules.first_turn_draw:
        return
    if is_locked(state, player, Deed.NORMAL_DRAW):
        return
    if rules.draw_or_attack and not takes_the_draw(state):
        return
    missing = (rules.draw_up_to or 0) - len(state.pile(player, Zone.HAND))
    moves.draw(state, (player,), max(1, missing))


def _supply_sparring_partner(state: State) -> None:
    player, partner = state.turn_player, state.sparring
    if partner and all(state.card(card) is not partner for card in state.pile(player, Zone.HAND)):
        moves.relocate(state, moves.create_token(state, partner, player), player, Zone.HAND)


def _run_delayed(state: State) -> None:
    due = [
        each
        for each in state.delayed
        if each.step.phase is state.phase
        and state.turn_player in each.step.whose.seats(each.scope.player)
    ]
    state.delayed = tuple(each for each in state.delayed if each not in due)
    tasks = [task(run_delayed, each) for each in due]
    if state.phase is Phase.END:
        tasks += [task(change_sides, card) for card in state.still_there(state.borrowed)]
        state.borrowed = ()
    if tasks:
        schedule(state, *tasks, task(_after_delayed))


def _after_delayed(state: State) -> None:
    state.scope = NO_SCOPE
    settle(state)


def _discard_to_limit(state: State) -> None:
    player, limit = state.turn_player, state.rules.hand_limit
    hand = state.pile(player, Zone.HAND)
    if limit is None or len(hand) <= limit:
        return
    excess = len(hand) - limit
    for card in choose_cards(state, player, f"Discard down to {limit}", hand, excess, excess):
        moves.move(state, card, Zone.GRAVEYARD, Manner.DISCARD)
    schedule(state, task(settle, False), task(_discard_to_limit))


def _pass_turn(state: State) -> None:
    state.spent = {}
    state.history = ()
    state.scope = NO_SCOPE
    state.lingering = tuple(
        entry
        for entry in state.lingering
        if entry.last_turn is None or entry.last_turn > state.turn
    )
    for card, placed in state.placed.items():
        if placed.arrived or placed.repositioned or placed.attacks:
            state.placed[card] = placed._replace(arrived=False, repositioned=False, attacks=0)
    if state.rules.counter_rules:
        end_illusions_next_turn(state)
    schedule(state, NEXT_TURN)


def _next_turn(state: State) -> None:
    state.turn_player = 1 - state.turn_player
    begin_turn(state)


NEXT_TURN = task(_next_turn)
