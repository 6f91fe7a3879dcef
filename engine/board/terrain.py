"""The Terrain beneath each Main Monster Zone."""

from engine.board.cards import Profile
from engine.board.keywords import is_labyrinth, is_printed_with
from engine.board.state import State
from engine.effects.script import Effect
from engine.effects.words import Zone
from engine.facts import Terrain
from engine.keywords import Keyword

_BARE = Terrain()


def _terrain_for(state: State, card: int, player: int, slot: int) -> int | None:
    """The Terrain card in a zone, unless this monster ignores it."""
    row = state.pile(player, Zone.TERRAIN)
    if slot >= len(row):
        return None
    ignored = is_labyrinth(state.card(row[slot]).facts) and is_printed_with(
        state, card, Keyword.STORM_GUARDIAN
    )
    return None if ignored else row[slot]


def terrain_under(state: State, card: int) -> int | None:
    if state.zone[card] is not Zone.MONSTER:
        return None
    return _terrain_for(state, card, state.side[card], state.placed[card].slot)


def ground_of(state: State, terrain: int | None) -> Terrain:
    return _BARE if terrain is None else state.card(terrain).facts.terrain or _BARE


def element_under(state: State, card: int) -> str:
    return ground_of(state, terrain_under(state, card)).element


def lent_effects(state: State, card: int) -> tuple[Effect, ...]:
    """What a Terrain's text gives the monster on it."""
    terrain = terrain_under(state, card)
    return () if terrain is None else state.card(terrain).script.effects


def power_of(state: State, terrain: int) -> int:
    if terrain in state.upturned:
        return 0
    printed = ground_of(state, terrain).bonus
    return state.rules.terrain_bonus if printed is None else printed


def bonus_for(state: State, card: int, seen: Profile) -> int:
    """What its Terrain offers a monster, before a foe has a say."""
    terrain = terrain_under(state, card)
    if terrain is None or not _is_among(state, card, seen, ground_of(state, terrain).favours):
        return 0
    return power_of(state, terrain)


def admitting(state: State, player: int, card: int, seen: Profile, slots: list[int]) -> list[int]:
    """Those of the zones whose Terrain lets a monster be Summoned or Set there."""
    return [
        slot
        for slot in slots
        if not (admits := ground_of(state, _terrain_for(state, card, player, slot)).admits)
        or _is_among(state, card, seen, admits)
    ]


def _is_among(state: State, card: int, seen: Profile, words: tuple[str, ...]) -> bool:
    flies = Keyword.FLYING in words and is_printed_with(state, card, Keyword.FLYING)
    return flies or seen.race in words or seen.attribute in words
