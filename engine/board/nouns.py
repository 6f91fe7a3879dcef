"""What the language's traits, groups and amounts mean on the board."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from engine.board.cards import Profile
from engine.board.profiles import fits, original, profile
from engine.board.queries import gather, has, includes, measure
from engine.board.state import NO_CARD, Scope, State
from engine.effects import nouns
from engine.effects.inherent import Disowns
from engine.effects.nouns import Role
from engine.effects.words import Aspect, Cause, Position, Stat, Zone
from engine.rule_sets import PendulumZones


@has.register
def _(trait: nouns.OfCategory, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    if not seen.name and seen.categories:
        # A Set card is a "Spell/Trap", but nobody may assume which.
        return all(category in trait.categories for category in seen.categories)
    return any(category in trait.categories for category in seen.categories)


@has.register
def _(trait: nouns.OfKind, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return trait.kind in seen.kinds


@has.register
def _(trait: nouns.Having, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    value = seen.aspect(trait.aspect)
    if trait.aspect is Aspect.NAME and value and trait.value.endswith("s"):
        return trait.value in (value, f"{value}s", f"{value}es")  # A name may be in the plural.
    return value == trait.value


@has.register
def _(trait: nouns.InArchetype, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    if not seen.name:
        return False
    printed = state.card(card)
    if printed.inherent and (Disowns(trait.archetype), None) in printed.inherent:
        return False
    return _names(trait.archetype, seen.name) or any(
        _names(trait.archetype, archetype) for archetype in printed.script.archetypes
    )


@lru_cache(maxsize=65_536)
def _names(archetype: str, name: str) -> bool:
    # It must start a word: "Heraldic" is no "Rald" card, but "Gagagamancer" is a "Gagaga" card.
    return re.search(rf"(?<![A-Za-z]){re.escape(archetype)}", name) is not None or (
        archetype[0].islower() and archetype in name.lower()
    )


@has.register
def _(trait: nouns.Measuring, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    value = (original(state, card) if trait.original and seen.name else seen).stat(trait.stat)
    if value is None:
        return False
    if isinstance(trait.amount, int):
        return trait.relation.holds(value, trait.amount)
    amount = trait.amount
    if isinstance(amount, nouns.Scaled) and amount.over > 1 and trait.stat is Stat.LEVEL:
        # Halves round up elsewhere, but Level 4 is more than half of Level 7.
        value, amount = value * amount.over, nouns.Scaled(amount.amount, amount.times)
    amounts = (measure(amount, state, each) for each in _suppositions(state, scope))
    return any(trait.relation.holds(value, each) for each in amounts)


def _suppositions(state: State, scope: Scope) -> Iterator[Scope]:
    """Before an effect is paid for, each card that might be its cost or its target."""
    costs = scope.effect.costs if scope.effect and scope.stamp is None else ()
    picks = [
        cards for cost in costs if isinstance(cards := getattr(cost, "cards", None), nouns.Pick)
    ]
    if not picks or scope.paid or scope.targets or scope.cause is Cause.COST:
        yield scope
        return
    for card in gather(picks[-1], state, scope._replace(effect=None)):
        yield scope._replace(paid=(card,), targets=state.mention((card,)))


@has.register
def _(trait: nouns.FaceUp, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return state.is_face_up(card) == trait.face_up


@has.register
def _(trait: nouns.InPosition, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    if state.zone[card] is not Zone.MONSTER:
        return False
    position = state.placed[card].position
    return position is trait.position or (position, trait.position) == (
        Position.SET,
        Position.DEFENSE,
    )


@has.register
def _(trait: nouns.SummonedBy, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return card in state.placed and state.placed[card].method in trait.methods


@has.register
def _(trait: nouns.Sharing, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    def value(each: int) -> object:
        known = original(state, each) if trait.original else profile(state, each, scope.layer)
        return known.aspect(trait.aspect)

    if not seen.name or (own := value(card)) in (None, ""):
        return False

    def is_shared(supposed: Scope) -> bool:
        others = recall(trait.cards, state, supposed)
        return any(value(other) == own for other in others)

    return any(is_shared(each) != trait.differs for each in _suppositions(state, scope))


@has.register
def _(trait: nouns.Among, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return includes(trait.cards, state, scope, card)


@has.register
def _(trait: nouns.Except, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    excluded = trait.excluded.traits
    if not seen.name and not all(isinstance(each, nouns.Among) for each in excluded):
        return False  # Nobody can tell that a face-down card is not one of those.
    return not all(has(each, state, scope, card, seen) for each in excluded)


@has.register
def _(trait: nouns.Either, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return any(
        all(has(each, state, scope, card, seen) for each in alternative.traits)
        for alternative in trait.alternatives
    )


@gather.register
def _(role: Role, state: State, scope: Scope) -> tuple[int, ...]:
    if role is Role.THIS:
        return (scope.card,) if scope.stamp in (None, state.stamp[scope.card]) else ()
    if role is Role.PAID:
        return scope.paid
    if role is Role.MATERIALS:
        return state.placed[scope.card].materials if scope.card in state.placed else ()
    if role is Role.EQUIPPED:
        placed = state.placed.get(scope.card)
        host = placed.attached_to if placed else scope.attached_to
        return (host,) if host != NO_CARD and state.zone[host] is Zone.MONSTER else ()
    if role in _MENTIONS:
        return state.still_there(getattr(scope, _MENTIONS[role]))
    return _in_battle(role, state, scope)


_MENTIONS = {
    Role.TARGETS: "targets",
    Role.AFFECTED: "affected",
    Role.EVENT: "event_cards",
    Role.EXCAVATED: "excavated",
}


def _in_battle(role: Role, state: State, scope: Scope) -> tuple[int, ...]:
    battle = state.battle
    if battle is None:
        return ()
    attacking = scope.player == state.turn_player
    wants_attacker = role is Role.ATTACKER or role is (Role.BATTLING if attacking else Role.FOE)
    mention = battle.attacker if wants_attacker else battle.target
    return state.still_there((mention,)) if mention else ()


def recall(cards: nouns.Cards, state: State, scope: Scope) -> tuple[int, ...]:
    """The cards meant, wherever they have gone since: for reading them, not acting on them."""
    if cards is Role.THIS:
        return (scope.card,)
    if cards is Role.AFFECTED or cards is Role.EVENT or cards is Role.TARGETS:
        return tuple(card for card, _ in getattr(scope, _MENTIONS[cards]))
    return gather(cards, state, scope)


def _covered(zones: tuple[Zone, ...], state: State) -> tuple[Zone, ...]:
    """Where the Pendulum Zones are the outer Spell & Trap Zones, they count as both."""
    if Zone.SPELL not in zones or Zone.PENDULUM in zones:
        return zones
    return (*zones, Zone.PENDULUM) if state.rules.pendulum_zones is PendulumZones.OUTER else zones


@gather.register
def _(group: nouns.Group, state: State, scope: Scope) -> tuple[int, ...]:
    if group.among:
        cards = gather(group.among, state, scope)
    else:
        seats, zones = group.whose.seats(scope.player), _covered(group.zones, state)
        cards = tuple(c for seat in seats for zone in zones for c in state.pile(seat, zone))
    if not group.filter.traits:
        return cards
    return tuple([card for card in cards if fits(state, scope, card, group.filter)])


@includes.register
def _(role: Role, state: State, scope: Scope, card: int) -> bool:
    return (role is not Role.THIS or card == scope.card) and card in gather(role, state, scope)


@includes.register
def _(group: nouns.Group, state: State, scope: Scope, card: int) -> bool:
    if group.among:
        there = includes(group.among, state, scope, card)
    else:
        seats = group.whose.seats(scope.player)
        there = state.zone[card] in _covered(group.zones, state) and state.side[card] in seats
    return there and fits(state, scope, card, group.filter)


@gather.register
def _(pick: nouns.Pick, state: State, scope: Scope) -> tuple[int, ...]:
    return gather(pick.group, state, scope)


@gather.register
def _(top: nouns.Top, state: State, scope: Scope) -> tuple[int, ...]:
    seats = top.whose.seats(scope.player)
    return tuple(card for seat in seats for card in state.pile(seat, Zone.DECK)[: top.count])


@measure.register
def _(amount: int, state: State, scope: Scope) -> int:
    return amount


@measure.register
def _(amount: nouns.Count, state: State, scope: Scope) -> int:
    return len(gather(amount.group, state, scope))


@measure.register
def _(amount: nouns.CountAlike, state: State, scope: Scope) -> int:
    cards = gather(amount.group, state, scope)
    shown = (card for card in cards if card not in state.placed or state.is_face_up(card))
    values = (profile(state, card, scope.layer).aspect(amount.alike.feature) for card in shown)
    tally = Counter(value for value in values if value not in (None, ""))
    return max(tally.values(), default=0) if amount.alike.same else len(tally)


@measure.register
def _(amount: nouns.Difference, state: State, scope: Scope) -> int:
    return abs(measure(amount.first, state, scope) - measure(amount.second, state, scope))


@measure.register
def _(amount: nouns.StatOf, state: State, scope: Scope) -> int:
    profiles = (
        original(state, card) if amount.original else profile(state, card, scope.layer)
        for card in recall(amount.cards, state, scope)
    )
    return sum(each.stat(amount.stat) or 0 for each in profiles)


@measure.register
def _(amount: nouns.LifeOf, state: State, scope: Scope) -> int:
    return sum(state.life[seat] for seat in amount.who.seats(scope.player))


@measure.register
def _(amount: nouns.CountersOn, state: State, scope: Scope) -> int:
    cards = gather(amount.cards, state, scope)
    return sum(counters_on(state, card, amount.counter) for card in cards)


@measure.register
def _(amount: nouns.Scaled, state: State, scope: Scope) -> int:
    # Halves round up.
    return -(-measure(amount.amount, state, scope) * amount.times // amount.over)


def counters_on(state: State, card: int, counter: str) -> int:
    return dict(state.placed[card].counters).get(counter, 0) if card in state.placed else 0
