"""The house rules that are switches: draw or attack, a wall to place, attackers to block."""

from dataclasses import replace

from engine.board import moves
from engine.board.agenda import confirm
from engine.board.state import Ending, State
from engine.duel.battle import can_attack
from engine.duel.summons import normal_summons
from engine.effects.statics import Deed
from engine.effects.words import Zone
from engine.facts import Category


def takes_the_draw(state: State) -> bool:
    """Asks, so it comes first in its task."""
    draws = confirm(state, state.turn_player, "Draw? You then cannot attack this turn.")
    if draws:
        state.spend(Deed.ATTACK)
    return draws


def owes_wall(state: State) -> bool:
    player = state.turn_player
    if state.passive[player] or state.pile(player, Zone.MONSTER):
        return False
    hand = (card for card in state.pile(player, Zone.HAND) if state.card(card).facts.is_monster)
    return any(any(normal_summons(state, player, card)) for card in hand)


def check_blockers(state: State) -> None:
    """As the Battle Phase begins."""
    defender = 1 - state.turn_player
    blockers = len(state.pile(defender, Zone.MONSTER))
    # Read as if a monster could attack an empty field, which is the threat that needs a block.
    threat = state.copy()
    threat.rules = replace(state.rules, direct_attacks=True)
    attackers = sum(can_attack(threat, c) for c in state.pile(state.turn_player, Zone.MONSTER))
    has_trap = any(
        not state.is_face_up(card) and state.card(card).facts.category is Category.TRAP
        for card in state.pile(defender, Zone.SPELL)
    )
    if attackers > max(1, blockers) and not has_trap:
        moves.lose(state, [defender], Ending.UNBLOCKED)
