"""Idle Counters, which keep a duel with no direct attacks moving."""

from engine.board import moves
from engine.board.actions import Verb
from engine.board.events import rule
from engine.board.profiles import abilities, is_locked
from engine.board.state import Ending, State
from engine.duel.battle import can_attack
from engine.duel.summons import WALL, normal_summons
from engine.effects.nouns import Role
from engine.effects.statics import Ability, Deed
from engine.effects.words import Happening, Method, Position, Zone


def count_idling(state: State) -> None:
    """In the turn player's End Phase."""
    player, gap = state.turn_player, state.rules.idle_gap
    if gap is None or _is_excused(state):
        return
    if _shirked_attack(state):
        deed = "attack"
    elif _shirked_summon(state):
        deed = "Summon"
    else:
        return
    first, second = state.idling.counters
    counters = (first, second + 1) if player else (first + 1, second)
    state.idling = state.idling._replace(counters=counters)
    line = f"{{player}} did not {deed}, and takes Idle Counter {{amount}}"
    rule(state, line, player, amount=counters[player])
    if counters[player] - counters[1 - player] > gap:
        moves.lose(state, [player], Ending.IDLE)


def _is_excused(state: State) -> bool:
    player, rules = state.turn_player, state.rules
    monsters = [state.placed[card] for card in state.pile(player, Zone.MONSTER)]
    defends = any(placed.stance is not Position.ATTACK for placed in monsters)
    return (
        # A passive player is there to be played against, not to lose by standing still.
        state.passive[player]
        or (rules.idle_first_defense and state.turn <= 2 and defends)
        or WALL in state.spent
        or any(p.face_up and state.name(c) in rules.idle_truces for c, p in state.placed.items())
    )


def _shirked_attack(state: State) -> bool:
    player = state.turn_player
    if Role.ATTACKER in state.spent or state.idling.deflected_on == state.turn - 1:
        return False
    if state.turn == 1 or is_locked(state, player, Deed.BATTLE_PHASE):
        return False
    return any(_could_have_attacked(state, card) for card in state.pile(player, Zone.MONSTER))


def _could_have_attacked(state: State, card: int) -> bool:
    """A monster in Defense Position could have, if it was free to stand up."""
    placed = state.placed[card]
    if placed.position is not Position.ATTACK:
        if placed.arrived or Ability.CANNOT_CHANGE_POSITION in abilities(state, card):
            return False
        state = state.copy()
        state.placed[card] = placed._replace(position=Position.ATTACK, hiding=None)
    return can_attack(state, card)


def _shirked_summon(state: State) -> bool:
    player = state.turn_player
    if (player, Happening.SUMMON) in state.spent:
        return False
    if Method.NORMAL in state.spent:
        # The Normal Summon went on a Set, which is no Summon, or was negated, which is no fault.
        return (player, Happening.SET) in state.spent
    return any(
        action.verb is Verb.NORMAL_SUMMON
        for card in state.pile(player, Zone.HAND)
        if state.card(card).facts.is_monster
        for action in normal_summons(state, player, card)
    )
