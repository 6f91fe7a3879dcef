"""What the rarer traits mean on the board."""

import re

from engine.board.cards import Profile
from engine.board.nouns import counters_on
from engine.board.profiles import fits, original
from engine.board.queries import has, includes
from engine.board.state import Placed, Scope, State
from engine.board.zones import EXTRA_SLOTS, column, points_to
from engine.effects import traits
from engine.effects.traits import Mark
from engine.effects.words import Zone
from engine.facts import Kind


@has.register
def _(trait: traits.Marked, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    printed = state.card(card)
    match trait.mark:
        case Mark.LEGEND:
            return bool(seen.name) and printed.facts.legend
        case Mark.EQUAL_STATS:
            return seen.atk is not None and seen.atk == seen.defense
        case Mark.ATK_CHANGED:
            return _atk_change(state, card, seen) != 0
        case Mark.ATK_RAISED:
            return _atk_change(state, card, seen) > 0
        case Mark.ATK_LOWERED:
            return _atk_change(state, card, seen) < 0
        case Mark.NORMAL_SUMMONABLE:
            by_kind = not printed.facts.is_extra_deck and Kind.RITUAL not in seen.kinds
            return by_kind and "be Normal Summoned/Set." not in printed.facts.text.replace(
                " or ", "/"
            )
        case Mark.IN_COLUMN:
            here = column(state, scope.card)
            return here is not None and column(state, card) == here
    is_monster = state.zone[card] is Zone.MONSTER
    return is_monster and _stands(trait.mark, state, scope, card, state.placed[card])


def _atk_change(state: State, card: int, seen: Profile) -> int:
    return 0 if seen.atk is None else seen.atk - (original(state, card).atk or 0)


def _stands(mark: Mark, state: State, scope: Scope, card: int, placed: Placed) -> bool:
    match mark:
        case Mark.HAS_MATERIAL:
            return bool(placed.materials)
        case Mark.IN_EXTRA_MONSTER_ZONE:
            return placed.slot in EXTRA_SLOTS
        case Mark.IN_MAIN_MONSTER_ZONE:
            return placed.slot not in EXTRA_SLOTS
        case Mark.FROM_EXTRA_DECK:
            return placed.origin is Zone.EXTRA
        case Mark.POINTED_TO:
            return points_to(state, scope.card, card)
        case Mark.IN_LINKED_ZONE:
            return any(points_to(state, other, card) for other in state.placed)
    joins = all if mark is Mark.CO_LINKED else any
    return any(
        joins((points_to(state, card, other), points_to(state, other, card)))
        for other in state.placed
    )


@has.register
def _(trait: traits.Mentions, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    facts = state.card(card).facts
    boxes = (facts.materials, facts.text, facts.pendulum_text, facts.requirement)
    is_flavour = facts.is_monster and Kind.NORMAL in facts.kinds
    text = (
        facts.materials
        if trait.as_material
        else facts.pendulum_text
        if is_flavour
        else " ".join(boxes)
    )
    # A quoted word before "monster" or "card" is an archetype, not a card.
    _, *sequels = text.split(f'"{trait.name}"')
    return bool(seen.name) and any(not each.startswith((" monster", " card")) for each in sequels)


@has.register
def _(trait: traits.FaceUpIn, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return state.zone[card] not in trait.zones or state.is_face_up(card)


@has.register
def _(trait: traits.EquippedWith, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return any(
        placed.is_equip and placed.attached_to == card and fits(state, scope, equip, trait.equip)
        for equip, placed in state.placed.items()
    )


@has.register
def _(trait: traits.EquippedTo, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    placed = state.placed.get(card)
    if placed is None or not placed.is_equip:
        return False
    return trait.host is None or includes(trait.host, state, scope, placed.attached_to)


@has.register
def _(trait: traits.Bearing, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return counters_on(state, card, trait.counter) > 0


@has.register
def _(trait: traits.Originally, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    printed = state.card(card).printed
    return bool(seen.name) and all(has(t, state, scope, card, printed) for t in trait.filter.traits)


@has.register
def _(trait: traits.ListsArchetype, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    quoted = state.card(card).facts.materials.split('"')[1::2]
    return bool(seen.name) and any(trait.archetype in name for name in quoted)


@has.register
def _(trait: traits.Holding, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    facts = state.card(card).facts
    text = facts.pendulum_text if state.zone[card] is Zone.PENDULUM else facts.text
    placing = rf"[Pp]lace [^.]*\b{re.escape(trait.counter)} Counter(s|\(s\))? on (it|this card)\b"
    return bool(seen.name) and re.search(placing, text) is not None
