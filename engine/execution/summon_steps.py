"""Steps that Special Summon."""

from functools import lru_cache, partial

from engine.board import moves
from engine.board.agenda import choose_card, schedule, task
from engine.board.cards import Card, Profile
from engine.board.events import next_moment
from engine.board.profiles import abilities, fits, is_locked
from engine.board.queries import gather
from engine.board.state import Scope, State
from engine.board.zones import EXTRA_SLOTS, free_main_slots, pointed_to, slots_for, square
from engine.effects import steps
from engine.effects.nouns import MONSTER, Pick, Role
from engine.effects.script import EffectKind, Script
from engine.effects.statics import Ability, Deed
from engine.effects.words import Cause, Manner, Method, Zone
from engine.execution.materials import Recipe, material_recipe
from engine.execution.running import (
    available,
    finish,
    perform,
    possible,
    select,
    shuffle_if_searched,
)
from engine.execution.summoning import (
    announce,
    arrive,
    arrive_as_monster,
    may_special_summon,
    own_method,
)
from engine.facts import CardFacts, Category


def _complete(state: State) -> None:
    summoned = announce(state)
    source = state.scope.card
    if len(summoned) == 1 and state.zone[source] is Zone.SPELL:
        # A Continuous card remembers "that monster" for as long as both stay.
        state.placed[source] = state.placed[source]._replace(attached_to=summoned[0])
    finish(state, summoned)


def _cost_frees_zone(state: State, scope: Scope) -> bool:
    if scope.stamp is not None or scope.effect is None:
        return False
    return any(
        state.zone[card] is Zone.MONSTER and state.side[card] == scope.player
        for cost in scope.effect.costs
        if isinstance(cost, steps.Move)
        for card in gather(cost.cards, state, scope)
    )


def _slots(step: steps.SpecialSummon, state: State, scope: Scope, card: int) -> list[int]:
    slots = slots_for(state, scope.player, card)
    if not step.to_linked_zone:
        return slots
    linked = set().union(*(pointed_to(state, this) for this in gather(Role.THIS, state, scope)))
    return [slot for slot in slots if square(state, scope.player, slot) in linked]


def _can_summon(step: steps.SpecialSummon, state: State, scope: Scope, card: int) -> bool:
    own_text = card == scope.card
    if not may_special_summon(state, scope.player, card, Method.SPECIAL, own_text=own_text):
        return False
    if step.position and not moves.can_take(state, card, step.position):
        return False
    return bool(_slots(step, state, scope, card)) or _cost_frees_zone(state, scope)


@possible.register
def _(step: steps.SpecialSummon, state: State, scope: Scope) -> bool:
    several = isinstance(step.cards, Pick) and step.cards.least
    if several > 1 and several > _room(step, state, scope) + _cost_frees_zone(state, scope):
        return False
    return available(state, scope, step.cards, partial(_can_summon, step, state, scope))


def _room(step: steps.SpecialSummon, state: State, scope: Scope) -> int:
    cards = gather(step.cards, state, scope)
    slots = {slot for card in cards for slot in _slots(step, state, scope, card)}
    return len(slots) - slots.issuperset(EXTRA_SLOTS)


@perform.register
def _(step: steps.SpecialSummon, state: State, scope: Scope) -> None:
    eligible = partial(_can_summon, step, state, scope)
    cards = select(state, step.cards, eligible, "Special Summon", _room(step, state, scope))
    shuffle_if_searched(state, step.cards)
    arrivals = (
        task(
            arrive,
            scope.player,
            card,
            Method.SPECIAL,
            step.position,
            card == scope.card,
            tuple(_slots(step, state, scope, card)),
        )
        for card in cards
    )
    by_procedure = scope.effect is not None and scope.effect.kind is EffectKind.PROCEDURE
    # A Summon that is not part of a resolving effect can be negated, so the duel announces it.
    schedule(state, *arrivals, *(() if by_procedure else (task(_complete),)))


@lru_cache(maxsize=1024)
def token_card(facts: CardFacts) -> Card:
    return Card(facts, Script())


@possible.register
def _(step: steps.SummonTokens, state: State, scope: Scope) -> bool:
    side = step.side.seats(scope.player)[0]
    if len(free_main_slots(state, side)) + _cost_frees_zone(state, scope) < step.count:
        return False
    trial = state.copy()
    token = moves.create_token(trial, token_card(step.token), scope.player)
    return not is_locked(trial, scope.player, Deed.SPECIAL_SUMMON, token)


@perform.register
def _(step: steps.SummonTokens, state: State, scope: Scope) -> None:
    side = step.side.seats(scope.player)[0]
    count = step.count if possible(step, state, scope) else 0
    tokens = [moves.create_token(state, token_card(step.token), scope.player) for _ in range(count)]
    arrivals = (
        task(arrive, scope.player, token, Method.SPECIAL, step.position, False, None, side)
        for token in tokens
    )
    schedule(state, *arrivals, task(_complete))


@possible.register
def _(step: steps.SummonAsMonster, state: State, scope: Scope) -> bool:
    return (
        state.zone[scope.card] is Zone.SPELL
        and bool(gather(Role.THIS, state, scope) and free_main_slots(state, scope.player))
        and not is_locked(state, scope.player, Deed.SPECIAL_SUMMON, scope.card)
    )


@perform.register
def _(step: steps.SummonAsMonster, state: State, scope: Scope) -> None:
    schedule(state, task(_complete))
    if possible(step, state, scope):
        form = Profile.printed(step.form)._replace(name=state.name(scope.card))
        if step.still_a_trap:
            form = form._replace(categories=(Category.MONSTER, Category.TRAP))
        keeps_zone = step.still_a_trap and state.rules.trap_monsters_keep_zone
        schedule(state, task(arrive_as_monster, scope.card, form, step.position, keeps_zone))


def _recipes(step: steps.SummonWithMaterials, state: State, scope: Scope) -> dict[int, Recipe]:
    """The monsters that the step could Summon now, each with its possible materials."""
    player = scope.player
    pool = [
        card
        for seat in step.materials.whose.seats(player)
        for zone in step.materials.zones
        for card in state.pile(seat, zone)
        if fits(state, scope, card, step.materials.filter.plus(*MONSTER.traits), peek=True)
        and (seat == player or state.is_face_up(card))
        and (
            step.manner is not Manner.TRIBUTE
            or Ability.CANNOT_BE_TRIBUTED not in abilities(state, card)
        )
    ]
    recipes = {
        card: material_recipe(
            state, player, card, step.method, pool, exact_levels=step.exact_levels
        )
        for card in state.pile(player, Zone.HAND) + state.pile(player, Zone.EXTRA)
        if own_method(state.card(card).facts) is step.method
        and card not in state.upturned
        and fits(state, scope, card, step.monster)
        and may_special_summon(state, player, card, step.method)
    }
    return {card: recipe for card, recipe in recipes.items() if recipe.can_be_met()}


@possible.register
def _(step: steps.SummonWithMaterials, state: State, scope: Scope) -> bool:
    return bool(_recipes(step, state, scope))


@perform.register
def _(step: steps.SummonWithMaterials, state: State, scope: Scope) -> None:
    recipes = _recipes(step, state, scope)
    if not recipes:
        finish(state, ())
        return
    player = scope.player
    monster = choose_card(state, player, f"Choose a monster to {step.method} Summon", recipes)
    materials = recipes[monster].choose(
        state, player, f"Choose materials for {state.name(monster)}"
    )
    for card in materials:
        moves.move(state, card, step.materials_to, step.manner, Cause.EFFECT)
    if Zone.DECK in (step.materials_to, *step.materials.zones):
        moves.shuffle_deck(state, player)
    next_moment(state)
    schedule(state, task(arrive, player, monster, step.method, None), task(_complete))
