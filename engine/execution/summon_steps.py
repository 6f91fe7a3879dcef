"""Steps that Special Summon."""

from functools import lru_cache, partial

from engine.board import moves
from engine.board.agenda import choose_card, schedule, task
from engine.board.cards import Card, Profile
from engine.board.events import next_moment
from engine.board.profiles import abilities, fits, is_locked
from engine.board.queries import gather
from engine.board.state import Scope, State
from engine.board.terrain import admitting
from engine.board.zones import EXTRA_SLOTS, free_main_slots, pointed_to, slots_for, square
from engine.effects import steps
from engine.effects.nouns import MONSTER, Pick, Role
from engine.effects.script import Effect, EffectKind, Script
from engine.effects.selections import Fate
from engine.effects.statics import Ability, Deed, Static
from engine.effects.words import Cause, Manner, Method, Zone
from engine.execution.materials import Recipe, material_recipe
from engine.execution.running import finish, perform, possible
from engine.execution.selecting import admits, available, is_immune, select, shuffle_if_searched
from engine.execution.summoning import (
    announce,
    arrive,
    arrive_as_monster,
    may_special_summon,
    own_method,
)
from engine.facts import CardFacts, Category

_BY_THE_EFFECT = (Method.FUSION, Method.RITUAL)
"""For the other methods, an effect only lets the player make the Summon."""
_UNSEEN = (Zone.HAND, Zone.DECK, Zone.EXTRA)


def complete(state: State) -> None:
    summoned = announce(state)
    source = state.scope.card
    if len(summoned) == 1 and state.zone[source] is Zone.SPELL:
        # A Continuous card remembers "that monster" for as long as both stay.
        state.placed[source] = state.placed[source]._replace(attached_to=summoned[0])
    finish(state, summoned, Fate.SUMMONED)


def _cost_frees_zone(state: State, scope: Scope) -> bool:
    if scope.stamp is not None or scope.effect is None:
        return False
    return any(
        state.zone[card] is Zone.MONSTER and state.side[card] == scope.player
        for cost in steps.every_step(scope.effect.costs)
        if isinstance(cost, steps.Move)
        for card in gather(cost.cards, state, scope)
    )


def _slots(step: steps.SpecialSummon, state: State, scope: Scope, card: int) -> list[int]:
    beneath = gather(step.on_top_of, state, scope) if step.on_top_of else ()
    slots = slots_for(state, step.side.seats(scope.player)[0], card, beneath)
    if step.to_extra_zone and state.rules.extra_monster_zones:
        return [slot for slot in slots if slot in EXTRA_SLOTS]
    if not step.to_linked_zone:
        return slots
    linked = set().union(
        *(pointed_to(state, link) for link in gather(step.pointer or Role.THIS, state, scope))
    )
    return [slot for slot in slots if square(state, scope.player, slot) in linked]


def _can_summon(step: steps.SpecialSummon, state: State, scope: Scope, card: int) -> bool:
    method, own_text = step.method, card == scope.card
    # Even then, a monster in the GY or banished must have been properly Summoned once.
    if step.ignores_conditions and (state.zone[card] in _UNSEEN or card in state.properly_summoned):
        method, own_text = state.card(card).script.summoning.first_by or method, True
        method = (
            own_method(state.card(card).facts) or method if method is Method.SPECIAL else method
        )
    if not may_special_summon(state, scope.player, card, method, own_text=own_text, by=scope.card):
        return False
    if step.position and not moves.can_take(state, card, step.position):
        return False
    return bool(_slots(step, state, scope, card)) or _cost_frees_zone(state, scope)


@possible.register
def _(step: steps.SpecialSummon, state: State, scope: Scope) -> bool:
    if step.on_top_of and not available(
        state, scope, step.on_top_of, partial(_is_base, state, scope)
    ):
        return False
    several = isinstance(step.cards, Pick) and step.cards.least
    if several > 1 and several > _room(step, state, scope) + _cost_frees_zone(state, scope):
        return False
    return available(state, scope, step.cards, partial(_can_summon, step, state, scope))


def _is_base(state: State, scope: Scope, card: int) -> bool:
    """Whether an Xyz Monster can be Summoned on top of this one."""
    printed = state.card(card)
    barred = printed.facts.is_token or Method.XYZ in printed.script.summoning.not_material_for
    ours = state.zone[card] is Zone.MONSTER and state.side[card] == scope.player
    return ours and state.is_face_up(card) and not barred


def _lift_stack(state: State, base: int) -> tuple[int, ...]:
    materials = state.placed[base].materials
    state.placed[base] = state.placed[base]._replace(materials=())
    moves.move(state, base, Zone.MATERIAL, Manner.MATERIAL, Cause.EFFECT, was_on_field=False)
    return (*materials, base)


def _room(step: steps.SpecialSummon, state: State, scope: Scope) -> int:
    cards = gather(step.cards, state, scope)
    slots = {slot for card in cards for slot in _slots(step, state, scope, card)}
    return len(slots) - slots.issuperset(EXTRA_SLOTS)


@perform.register
def _(step: steps.SpecialSummon, state: State, scope: Scope) -> None:
    eligible = partial(_can_summon, step, state, scope)
    room, base = _room(step, state, scope), tuple[int, ...]()
    if step.on_top_of:
        base = select(state, step.on_top_of, partial(_is_base, state, scope), "use as material", 1)
        room = min(room, len(base))
    cards = select(state, step.cards, eligible, "Special Summon", room)
    shuffle_if_searched(state, step.cards)
    arrivals = [
        task(
            arrive,
            scope.player,
            card,
            step.method,
            step.position,
            card == scope.card,
            tuple(_slots(step, state, scope, card)),
            step.side.seats(scope.player)[0],
        )
        for card in cards
    ]
    if base and cards:
        arrivals.append(task(moves.stack, cards[0], _lift_stack(state, base[0])))
    by_procedure = scope.effect is not None and scope.effect.kind is EffectKind.PROCEDURE
    # A Summon that is not part of a resolving effect can be negated, so the duel announces it.
    schedule(state, *arrivals, *(() if by_procedure else (task(complete),)))


@lru_cache(maxsize=1024)
def token_card(facts: CardFacts, statics: tuple[Static, ...] = ()) -> Card:
    standing = Effect(kind=EffectKind.CONTINUOUS, zones=(Zone.MONSTER,), statics=statics)
    return Card(facts, Script(effects=(standing,) if statics else ()))


@possible.register
def _(step: steps.SummonTokens, state: State, scope: Scope) -> bool:
    side = step.side.seats(scope.player)[0]
    trial = state.copy()
    token = moves.create_token(trial, token_card(step.token), scope.player)
    room = len(slots_for(trial, side, token)) + _cost_frees_zone(state, scope)
    if room < (step.fewest or step.count):
        return False
    return not is_locked(trial, scope.player, Deed.SPECIAL_SUMMON, token, Method.SPECIAL)


@perform.register
def _(step: steps.SummonTokens, state: State, scope: Scope) -> None:
    side = step.side.seats(scope.player)[0]
    room = len(free_main_slots(state, side)) if possible(step, state, scope) else 0
    printed = token_card(step.token, step.statics)
    tokens = [
        moves.create_token(state, printed, scope.player) for _ in range(min(room, step.count))
    ]
    arrivals = (
        task(arrive, scope.player, token, Method.SPECIAL, step.position, False, None, side)
        for token in tokens
    )
    schedule(state, *arrivals, task(complete))


@possible.register
def _(step: steps.SummonAsMonster, state: State, scope: Scope) -> bool:
    free = free_main_slots(state, scope.player)
    return (
        state.zone[scope.card] is Zone.SPELL
        and bool(gather(Role.THIS, state, scope))
        and bool(admitting(state, scope.player, scope.card, Profile.printed(step.form), free))
        and not is_locked(state, scope.player, Deed.SPECIAL_SUMMON, scope.card, Method.SPECIAL)
    )


@perform.register
def _(step: steps.SummonAsMonster, state: State, scope: Scope) -> None:
    schedule(state, task(complete))
    if possible(step, state, scope):
        form = Profile.printed(step.form)._replace(name=state.name(scope.card))
        if step.still_a_trap:
            form = form._replace(categories=(Category.MONSTER, Category.TRAP))
        keeps_zone = step.still_a_trap and state.rules.trap_monsters_keep_zone
        schedule(state, task(arrive_as_monster, scope.card, form, step.position, keeps_zone))


def _spares(step: steps.SummonWithMaterials, state: State, scope: Scope) -> list[int]:
    found = gather(step.spares, state, scope) if step.spares else ()
    return [card for card in found if not is_locked(state, scope.player, Deed.BANISH, card)]


def _pool(step: steps.SummonWithMaterials, state: State, scope: Scope) -> list[int]:
    wanted = step.materials.filter.plus(*MONSTER.traits)
    return _spares(step, state, scope) + [
        card
        for seat in step.materials.whose.seats(scope.player)
        for zone in step.materials.zones
        for card in state.pile(seat, zone)
        if fits(state, scope, card, wanted, peek=True)
        and (state.is_face_up(card) or (seat == scope.player and zone is not Zone.BANISHED))
        and not (step.method in _BY_THE_EFFECT and is_immune(state, scope, card))
        and not (step.materials_to is Zone.BANISHED and is_locked(state, seat, Deed.BANISH, card))
        and (step.materials_to is not Zone.DECK or not state.card(card).facts.is_token)
        and (
            step.manner is not Manner.TRIBUTE
            or Ability.CANNOT_BE_TRIBUTED not in abilities(state, card)
        )
    ]


def _recipes(step: steps.SummonWithMaterials, state: State, scope: Scope) -> dict[int, Recipe]:
    """The monsters that the step could Summon now, each with its possible materials."""
    player, pool = scope.player, _pool(step, state, scope)

    def recipe_for(card: int) -> Recipe:
        own = material_recipe(
            state, player, card, step.method, pool, exact_levels=step.exact_levels
        )
        if (demand := step.demand) is None:
            return own
        return own._replace(
            complete=lambda cards: admits(demand, state, scope, cards) and own.complete(cards)
        )

    recipes = {
        card: recipe_for(card)
        for zone in step.origins
        for card in state.pile(player, zone)
        if own_method(state.card(card).facts) is step.method
        and card not in state.upturned
        and fits(state, scope, card, step.monster)
        and may_special_summon(state, player, card, step.method, by=scope.card)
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
    prompt = f"Choose materials for {state.name(monster)}"
    materials = recipes[monster].choose(state, player, prompt)
    stacked = step.materials_to is Zone.MATERIAL
    cause = Cause.EFFECT if step.method in _BY_THE_EFFECT else Cause.RULE
    spares = _spares(step, state, scope)
    for card in materials:
        moves.move(
            state,
            card,
            Zone.BANISHED if card in spares else step.materials_to,
            Manner.MATERIAL if card in spares else step.manner,
            cause,
            step.placing,
            was_on_field=not stacked,
            used_for=(step.method, monster),
        )
    shuffled_in = step.materials_to is Zone.DECK and step.placing is steps.Placing.PLAIN
    if shuffled_in or Zone.DECK in (*step.materials.zones, *step.origins):
        moves.shuffle_deck(state, player)
    next_moment(state)
    schedule(
        state,
        task(arrive, player, monster, step.method, step.position),
        task(moves.stack, monster, materials if stacked else ()),
        task(complete),
    )
