"""What `effects.reckoning` means on the board."""

import re

from engine.board.cards import Profile
from engine.board.conditions import matches
from engine.board.nouns import recall
from engine.board.profiles import profile
from engine.board.queries import gather, has, measure
from engine.board.state import Scope, State
from engine.board.zones import free_main_slots, points_to
from engine.effects import reckoning
from engine.effects.script import EffectKind
from engine.effects.selections import Fate
from engine.effects.traits import Mentions
from engine.effects.words import Zone
from engine.facts import Category


@measure.register
def _(amount: reckoning.Sum, state: State, scope: Scope) -> int:
    return measure(amount.first, state, scope) + measure(amount.second, state, scope)


@measure.register
def _(amount: reckoning.Lesser, state: State, scope: Scope) -> int:
    return min(measure(amount.first, state, scope), measure(amount.second, state, scope))


@measure.register
def _(amount: reckoning.FreeZones, state: State, scope: Scope) -> int:
    return len(free_main_slots(state, scope.player))


@measure.register
def _(amount: reckoning.Occasions, state: State, scope: Scope) -> int:
    patterns = amount.past.patterns
    return sum(any(matches(on, event, state, scope) for on in patterns) for event in state.history)


@has.register
def _(trait: reckoning.Opposing, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return state.side[card] != scope.player


@has.register
def _(trait: reckoning.Numbered, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return any(trait.least <= int(each) <= trait.most for each in re.findall(r"\d+", seen.name))


@has.register
def _(trait: reckoning.PointsHere, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return points_to(state, card, scope.card)


@has.register
def _(trait: reckoning.OnFlank, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    ends = (0, state.rules.zones - 1)
    return state.zone[card] is Zone.MONSTER and state.placed[card].slot in ends


@has.register
def _(trait: reckoning.NamedBy, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    mention = Mentions(seen.name, trait.as_material)
    return any(
        (printed := state.card(other).printed).name != seen.name
        and has(mention, state, scope, other, printed)
        for other in (recall(trait.cards, state, scope) if seen.name else ())
    )


@has.register
def _(trait: reckoning.OnePointAlike, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    def shared(other: Profile) -> int:
        values = ((seen.aspect(each), other.aspect(each)) for each in trait.features)
        return sum(ours is not None and ours == theirs for ours, theirs in values)

    return any(shared(profile(state, c)) == 1 for c in recall(trait.cards, state, scope))


@has.register
def _(trait: reckoning.AnswersInKind, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    if not state.chain:
        return False
    link = state.chain[-1]
    kind = state.card(link.card).facts.category
    as_spell = link.effect is not None and (
        link.effect.kind is EffectKind.CARD or link.origin in (Zone.SPELL, Zone.PENDULUM)
    )
    return (Category.SPELL if kind is Category.MONSTER and as_spell else kind) in seen.categories


@gather.register
def _(cards: reckoning.Summonees, state: State, scope: Scope) -> tuple[int, ...]:
    summoned = tuple(entry.mention for entry in scope.record if entry.fate is Fate.SUMMONED)
    return tuple(card for card in state.still_there(summoned) if state.is_face_up(card))
