"""What Hidden, Burrow and Conductivity let a player do in a Main Phase. None starts a chain."""

from collections.abc import Iterator

from engine.board import moves
from engine.board.actions import Action, Verb
from engine.board.agenda import choose_card, schedule, task
from engine.board.counters import Counter, bears
from engine.board.events import next_moment, rule
from engine.board.keywords import has_keyword, is_printed_with
from engine.board.profiles import abilities
from engine.board.state import State
from engine.board.terrain import element_under, ground_of
from engine.duel.chains import settle
from engine.effects.statics import Ability
from engine.effects.words import Manner, Position, Zone
from engine.keywords import Keyword

HIDING_PLACES = (Position.ATTACK, Position.DEFENSE)

Spot = tuple[int, int]
"""A player, and one of their Main Monster Zones."""


def keyword_actions(state: State, card: int) -> Iterator[Action]:
    if _can_hide(state, card):
        yield from (Action(Verb.HIDE, card, n) for n in range(len(HIDING_PLACES)))
    is_charged = has_keyword(state, card, Keyword.CONDUCTIVITY)
    if is_charged and state.placed[card].position is Position.ATTACK and _submerged(state):
        yield Action(Verb.CONDUCT, card)


def _can_hide(state: State, card: int) -> bool:
    placed = state.placed[card]
    burrows = is_printed_with(state, card, Keyword.BURROW) and element_under(state, card) == "earth"
    return (
        (burrows or is_printed_with(state, card, Keyword.HIDDEN))
        and not (placed.hiding or placed.attacks or placed.repositioned)
        and not bears(state, card, Counter.REVEAL)
        and Ability.CANNOT_CHANGE_POSITION not in abilities(state, card)
        and moves.can_take(state, card, Position.SET)
    )


def hide(state: State, card: int, option: int) -> None:
    stance, player = HIDING_PLACES[option], state.turn_player
    rule(state, f"{{player}} hides {{card}} in {stance}", player, card)
    placed = state.placed[card]
    state.placed[card] = placed._replace(position=Position.SET, hiding=stance, repositioned=True)
    schedule(state, task(settle, False))


def _submerged(state: State) -> dict[int, Spot]:
    return {
        card: (state.side[card], placed.slot)
        for card, placed in state.placed.items()
        if placed.hiding and element_under(state, card) == "water"
    }


def _body_of_water(state: State, start: Spot) -> set[Spot]:
    """Water joins zones that are side by side, or face each other."""
    water = {
        (player, slot)
        for player in (0, 1)
        for slot, terrain in enumerate(state.pile(player, Zone.TERRAIN))
        if ground_of(state, terrain).element == "water"
    }
    reached, frontier = {start}, [start]
    while frontier:
        player, slot = frontier.pop()
        facing = (1 - player, state.rules.zones - 1 - slot)
        further = {(player, slot - 1), (player, slot + 1), facing} & water - reached
        reached |= further
        frontier += further
    return reached


def conduct(state: State, card: int) -> None:
    player, submerged = state.turn_player, _submerged(state)
    struck = choose_card(state, player, "Choose a monster that hides in water", submerged)
    body = _body_of_water(state, submerged[struck])
    next_moment(state)
    rule(state, "{card} sends a current through the water", player, card)
    for each, spot in submerged.items():
        if spot in body:
            moves.move(state, each, Zone.GRAVEYARD, Manner.DESTROY)
    schedule(state, task(settle))
