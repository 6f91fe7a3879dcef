"""The ways to Summon an Extra Deck monster with materials on the field, and no effect."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from engine.board.profiles import abilities, fits, inherent
from engine.board.state import Scope, State
from engine.board.zones import slots_for
from engine.effects.inherent import Contact, Overlay
from engine.effects.statics import Ability
from engine.effects.words import Manner, Method, Zone
from engine.execution.materials import Recipe, material_recipe, may_serve
from engine.execution.summoning import may_special_summon, own_method

_FROM_THE_FIELD = {
    Method.SYNCHRO: Zone.GRAVEYARD,
    Method.XYZ: Zone.MATERIAL,
    Method.LINK: Zone.GRAVEYARD,
}


class Way(NamedTuple):
    label: str
    method: Method
    recipe: Recipe
    to: Zone
    manner: Manner = Manner.MATERIAL
    inherits: bool = False
    """The materials' own materials come along."""
    allowance: Hashable = None

    def __str__(self) -> str:
        return self.label


def ways_to_summon(state: State, player: int, card: int) -> Iterator[Way]:
    """Those that are possible now."""
    for way in _ways(state, player, card):
        own_text = way.method is Method.SPECIAL
        if (
            way.allowance not in state.spent
            and way.recipe.can_be_met()
            and may_special_summon(state, player, card, way.method, own_text=own_text)
        ):
            yield way


def _ways(state: State, player: int, card: int) -> Iterator[Way]:
    method = own_method(state.card(card).facts)
    monsters = state.pile(player, Zone.MONSTER)
    face_up = [each for each in monsters if state.placed[each].face_up]
    line = state.card(card).script.summoning.materials
    enough = line is not None and sum(part.least for part in line.parts) <= len(face_up)
    if enough and method and method in _FROM_THE_FIELD:
        recipe = material_recipe(state, player, card, method, face_up)
        yield Way("with its listed materials", method, recipe, _FROM_THE_FIELD[method])
    for overlay in inherent(state, card, Overlay):
        bases = tuple(
            each
            for each in face_up
            if fits(state, Scope(player, card), each, overlay.base)
            and may_serve(state, each, Method.XYZ, card)
            and slots_for(state, player, card, (each,))
        )
        recipe = Recipe(bases, lambda cards: len(cards) == 1, bool)
        allowance = overlay.limit and (player, overlay.limit.shared_as)
        yield Way(
            str(overlay), Method.XYZ, recipe, Zone.MATERIAL, inherits=True, allowance=allowance
        )
    for contact in inherent(state, card, Contact):
        if contact.by_tribute:
            pool = [c for c in monsters if Ability.CANNOT_BE_TRIBUTED not in abilities(state, c)]
        else:
            pool = [
                each
                for seat in contact.whose.seats(player)
                for zone in contact.zones
                for each in state.pile(seat, zone)
                if (zone is Zone.HAND or state.is_face_up(each))
                and state.card(each).facts.is_monster
                and not state.card(each).facts.is_token
            ]
        recipe = material_recipe(state, player, card, contact.method, pool)
        manner = Manner.TRIBUTE if contact.by_tribute else Manner.MATERIAL
        yield Way(str(contact), contact.method, recipe, contact.to, manner)
