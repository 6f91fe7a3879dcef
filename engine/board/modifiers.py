"""What Terrain, counters and keywords do to ATK and DEF. None of it is an effect."""

from typing import NamedTuple

from engine.board.cards import Profile
from engine.board.counters import Counter, bears, weakening
from engine.board.keywords import amount_of, has_keyword, keywords_of
from engine.board.state import State
from engine.board.terrain import bonus_for, element_under
from engine.effects.words import BattleStep
from engine.keywords import Keyword


class Fighter(NamedTuple):
    card: int
    seen: Profile


def foe_of(state: State, card: int) -> int | None:
    """The monster that this one battles, during the Damage Step."""
    battle = state.battle
    if battle is None or battle.target is None or battle.step is BattleStep.DECLARED:
        return None
    match state.still_there((battle.attacker, battle.target)):
        case (attacker, target) if card in (attacker, target):
            return target if card == attacker else attacker
    return None


def terrain_bonus(state: State, own: Fighter, foe: Fighter | None) -> int:
    if foe is not None:
        reaches = any(has_keyword(state, own.card, k) for k in (Keyword.FLYING, Keyword.REACH))
        if has_keyword(state, foe.card, Keyword.FLYING) and not reaches:
            return 0
        if has_keyword(state, foe.card, Keyword.FIRE_ATTACK) and own.seen.race == "Dinosaur":
            return 0
    return bonus_for(state, own.card, own.seen)


def modified(state: State, own: Fighter, foe: Fighter | None) -> Profile:
    seen = own.seen
    bonus = terrain_bonus(state, own, foe)
    atk_lost, defense_lost = weakening(state, own.card, seen)
    edge = _edge(state, own, foe) if foe else 0
    return seen._replace(
        atk=max(0, (seen.atk or 0) + bonus + edge - atk_lost),
        defense=None if seen.defense is None else max(0, seen.defense + bonus - defense_lost),
    )


def _edge(state: State, own: Fighter, foe: Fighter) -> int:
    """The ATK that a monster gains or loses against this foe alone."""
    ours, theirs = ((each.seen.attribute, each.seen.race) for each in (own, foe))
    edge = -sum(
        each.amount
        for each in keywords_of(state, foe.card)
        if each.keyword is Keyword.RESISTANCE and each.element in ours
    )
    chart = state.rules.alignment_chart
    if any(f"{strong} > {weak}" in chart for strong in theirs for weak in ours):
        edge -= state.rules.alignment_penalty
    if state.side[own.card] == state.turn_player and _conducts(state, foe.card):
        edge += amount_of(state, own.card, Keyword.ELECTRIC_ATTACK)
    return edge


def _conducts(state: State, card: int) -> bool:
    is_marked = bears(state, card, Counter.WATER) or bears(state, card, Counter.RUST)
    return bool(is_marked) or element_under(state, card) == "water"
