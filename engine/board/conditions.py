"""What the language's conditions and event patterns mean on the board."""

from collections.abc import Iterator
from dataclasses import replace

from engine.board.cards import Profile
from engine.board.nouns import recall
from engine.board.profiles import fits
from engine.board.queries import gather, has, holds, includes, measure
from engine.board.state import NO_CARD, Event, Scope, State
from engine.board.zones import EXTRA_SLOTS, pointed_to, square
from engine.effects import conditions, nouns, steps, traits
from engine.effects.conditions import On
from engine.effects.nouns import Role
from engine.effects.traits import Mark
from engine.effects.words import Cause, Happening, Method, Position, Who, Zone


def matches(pattern: On, event: Event, state: State, scope: Scope) -> bool:
    return (
        pattern.happening is event.happening
        and event.player in pattern.player.seats(scope.player)
        and (not pattern.details or event.detail in pattern.details)
        and (not pattern.origins or event.origin in pattern.origins)
        and (not pattern.destinations or event.destination in pattern.destinations)
        and (not pattern.causes or event.cause in pattern.causes)
        and pattern.manner in (None, event.manner)
        and _is_subject(pattern.subject, event.card, state, scope)
        and (pattern.other is None or _is_other(pattern, event, state, scope))
        and (pattern.agent is Who.BOTH or _agent(event, state) in pattern.agent.seats(scope.player))
        and all(_stood(trait, event, state, scope) for trait in pattern.standing)
        and not (pattern.unless and matches(pattern.unless, event, state, scope))
        and (pattern.owner is Who.BOTH or _owner(event, state) in pattern.owner.seats(scope.player))
        and (pattern.happening is not Happening.LIFE or event.amount > 0)
        and (pattern.provided is None or holds(pattern.provided, state, scope))
        and (pattern.at_once == 1 or _together(pattern, state, scope) >= pattern.at_once)
    )


def _owner(event: Event, state: State) -> int | None:
    return None if event.card == NO_CARD else state.cast.owners[event.card]


def _together(pattern: On, state: State, scope: Scope) -> int:
    one = replace(pattern, at_once=1)
    return sum(matches(one, event, state, scope) for event in state.timing)


def _is_other(pattern: On, event: Event, state: State, scope: Scope) -> bool:
    # The monster that a material went into is not the card whose effect moved it.
    is_material = event.happening is Happening.MOVE and event.detail in tuple(Method)
    return (bool(pattern.details) or not is_material) and _is_subject(
        pattern.other, event.other, state, scope
    )


def _agent(event: Event, state: State) -> int | None:
    if event.cause is Cause.BATTLE:
        return 1 - event.player
    return None if event.other == NO_CARD else state.side[event.other]


_BEFORE_A_FLIP = (nouns.FaceUp(False), nouns.InPosition(Position.DEFENSE))


def _stood(trait: nouns.Trait, event: Event, state: State, scope: Scope) -> bool:
    if event.happening is Happening.FLIP and trait in _BEFORE_A_FLIP:
        return True
    placed = event.was if event.happening is Happening.MOVE else state.placed.get(event.card)
    if placed is None:
        return False
    match trait:
        case nouns.FaceUp(face_up):
            return placed.face_up == face_up
        case nouns.InPosition(position):
            return (placed.position is Position.ATTACK) == (position is Position.ATTACK)
        case nouns.SummonedBy(methods):
            return placed.method in methods
        case traits.EquippedTo(host):
            return placed.is_equip and _is_subject(host, placed.attached_to, state, scope)
        case traits.Marked(Mark.FROM_EXTRA_DECK):
            return placed.origin is Zone.EXTRA
        case traits.Marked(Mark.IN_EXTRA_MONSTER_ZONE | Mark.IN_MAIN_MONSTER_ZONE as mark):
            return (placed.slot in EXTRA_SLOTS) == (mark is Mark.IN_EXTRA_MONSTER_ZONE)
        case traits.Marked(Mark.HAS_MATERIAL):
            return bool(placed.materials)
        case traits.Marked(Mark.POINTED_TO):
            return square(state, event.player, placed.slot) in pointed_to(state, scope.card)
    return has(trait, state, scope, event.card, state.card(event.card).printed)


def _is_subject(subject: Role | nouns.Filter | None, card: int, state: State, scope: Scope) -> bool:
    if subject is None:
        return True
    if card == NO_CARD:
        return False
    if subject is Role.EQUIPPED:
        placed = state.placed.get(scope.card)
        return card == (placed.attached_to if placed else scope.attached_to)
    if isinstance(subject, Role):
        return card in recall(subject, state, scope)
    return fits(state, scope, card, subject)


@holds.register
def _(condition: conditions.Compare, state: State, scope: Scope) -> bool:
    left, right = measure(condition.left, state, scope), measure(condition.right, state, scope)
    return condition.relation.holds(left, right)


@holds.register
def _(condition: conditions.Exists, state: State, scope: Scope) -> bool:
    return condition.relation.holds(len(gather(condition.group, state, scope)), condition.count)


@holds.register
def _(condition: conditions.Is, state: State, scope: Scope) -> bool:
    cards = recall(condition.cards, state, scope)
    return any(fits(state, scope, card, condition.filter) for card in cards)


@holds.register
def _(condition: conditions.During, state: State, scope: Scope) -> bool:
    in_phase = not condition.phases or state.phase in condition.phases
    return in_phase and state.turn_player in condition.whose.seats(scope.player)


@holds.register
def _(condition: conditions.InBattle, state: State, scope: Scope) -> bool:
    return state.battle is not None and state.battle.step in condition.steps


@holds.register
def _(condition: conditions.Fighting, state: State, scope: Scope) -> bool:
    battle, attacking = state.battle, state.turn_player == scope.player
    if battle is None or condition.attacking not in (None, attacking):
        return False
    attacker, target = battle.attacker[0], battle.target[0] if battle.target else NO_CARD
    if condition.directly and target != NO_CARD:
        return False
    ours, foe = (attacker, target) if attacking else (target, attacker)
    return _is_subject(condition.ours, ours, state, scope) and _is_subject(
        condition.foe, foe, state, scope
    )


@holds.register
def _(condition: conditions.Answering, state: State, scope: Scope) -> bool:
    targets = state.still_there(state.chain[-1].targets) if state.chain else ()
    if condition.alone and len(targets) != 1:
        return False
    return any(includes(condition.targets, state, scope, card) for card in targets)


@holds.register
def _(condition: conditions.Excavated, state: State, scope: Scope) -> bool:
    # It has moved once since, which is the event in question.
    return (scope.card, state.stamp[scope.card] - 1) in state.scope.excavated


@holds.register
def _(condition: conditions.HostIn, state: State, scope: Scope) -> bool:
    return scope.attached_to != NO_CARD and state.zone[scope.attached_to] is condition.zone


@has.register
def _(trait: traits.Underwent, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    own = (e for e in state.history if (e.card, e.amount) == (card, state.stamp[card]))
    return any(matches(on, event, state, scope) for event in own for on in trait.patterns)


@holds.register
def _(condition: conditions.Happened, state: State, scope: Scope) -> bool:
    def counts(pattern: On, event: Event) -> bool:
        # What this card did before it last moved, it did as another card.
        stale = pattern.subject is Role.THIS and event.amount != state.stamp[scope.card]
        return not stale and matches(pattern, event, state, scope)

    times = sum(any(counts(on, event) for on in condition.patterns) for event in state.history)
    return times >= condition.times


@holds.register
def _(condition: conditions.JustBegun, state: State, scope: Scope) -> bool:
    kinds = {pattern.happening for pattern in condition.patterns}
    latest = (event.happening for event in reversed(state.history) if event.happening in kinds)
    return next(latest, Happening.PHASE) is Happening.PHASE


@holds.register
def _(condition: conditions.InMaximumMode, state: State, scope: Scope) -> bool:
    return scope.card in state.placed and state.placed[scope.card].method is Method.MAXIMUM


@holds.register
def _(condition: conditions.WouldMove, state: State, scope: Scope) -> bool:
    effect = state.chain[-1].effect if state.chain else None
    return effect is not None and any(
        route in condition.routes
        for step in steps.every_step(effect.steps)
        for route in _routes(step, state)
    )


def _routes(step: steps.Step, state: State) -> Iterator[tuple[Zone, Zone]]:
    if isinstance(step, steps.Draw):
        yield Zone.DECK, Zone.HAND
    elif isinstance(step, steps.Move):
        yield from ((origin, step.to) for origin in _origins(step.cards, state))
    elif isinstance(step, steps.SpecialSummon):
        yield from ((origin, Zone.MONSTER) for origin in _origins(step.cards, state))
    elif isinstance(step, steps.SummonWithMaterials):
        yield from ((origin, step.materials_to) for origin in step.materials.zones)
        yield (Zone.HAND if step.method is Method.RITUAL else Zone.EXTRA), Zone.MONSTER
    elif isinstance(step, steps.SummonTokens):
        yield Zone.NOWHERE, Zone.MONSTER


def _origins(cards: nouns.Cards, state: State) -> tuple[Zone, ...]:
    if isinstance(cards, nouns.Pick):
        return _origins(cards.group, state)
    if isinstance(cards, nouns.Group):
        return _origins(cards.among, state) if cards.among else cards.zones
    if cards is Role.TARGETS or cards is Role.THIS:
        return tuple(state.zone[card] for card in gather(cards, state, state.chain[-1]))
    return (Zone.DECK,) if isinstance(cards, nouns.Top) or cards is Role.EXCAVATED else ()


@holds.register
def _(condition: conditions.Not, state: State, scope: Scope) -> bool:
    return not holds(condition.condition, state, scope)


@holds.register
def _(condition: conditions.AllOf, state: State, scope: Scope) -> bool:
    return all(holds(each, state, scope) for each in condition.conditions)


@holds.register
def _(condition: conditions.AnyOf, state: State, scope: Scope) -> bool:
    return any(holds(each, state, scope) for each in condition.conditions)
