"""What a monster can count as when it is used as material."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.board.cards import Profile
from engine.board.profiles import fits, inherent, is_negated
from engine.board.queries import has
from engine.board.state import Scope, State
from engine.effects.inherent import NoStandIns, PassesAs, StandsIn
from engine.effects.nouns import Having, InArchetype
from engine.effects.script import Materials, Part
from engine.effects.words import Aspect, Method, Zone
from engine.facts import Kind

_STANDS_IN_FROM = (Zone.HAND, Zone.MONSTER, Zone.GRAVEYARD)


class Guise(NamedTuple):
    seen: Profile
    roles: tuple[int, ...]
    """The parts of the materials line that it fits."""
    is_sole: bool = False
    """No second material may do likewise."""


def guises(
    state: State, scope: Scope, card: int, seen: Profile, method: Method, line: Materials
) -> list[Guise]:
    """Each way for a card to serve for the monster of `scope`."""
    roles = [n for n, p in enumerate(line.parts) if fits(state, scope, card, p.filter, peek=True)]
    found = [Guise(seen, tuple(roles))] if roles else []
    if state.card(card).inherent or state.card(scope.card).inherent:
        found += (each for each in _disguises(state, scope, card, seen, method, line) if each.roles)
    if seen.level is None and method in (Method.SYNCHRO, Method.RITUAL):
        return [each for each in found if each.seen.level is not None]
    return found


def _disguises(
    state: State, scope: Scope, card: int, seen: Profile, method: Method, line: Materials
) -> Iterator[Guise]:
    def passing(rule: PassesAs) -> Guise:
        kinds = seen.kinds - {Kind.TUNER} | ({Kind.TUNER} if rule.tuner else set())
        changed = seen._replace(
            level=rule.level or seen.level, kinds=seen.kinds if rule.tuner is None else kinds
        )
        roles = [
            n
            for n, part in enumerate(line.parts)
            if all(has(trait, state, scope, card, changed) for trait in part.filter.traits)
        ]
        return Guise(changed, tuple(roles), is_sole=rule.material is not None)

    on_field = state.zone[card] is Zone.MONSTER
    for rule in inherent(state, scope.card, PassesAs) if on_field else ():
        if rule.material and method in rule.methods and fits(state, scope, card, rule.material):
            yield passing(rule)
    if on_field and is_negated(state, card):
        return
    for rule in inherent(state, card, PassesAs) if on_field else ():
        suits = method in rule.methods and fits(state, scope, scope.card, rule.summoned)
        if suits and not rule.material:
            yield passing(rule)
    if state.zone[card] in _STANDS_IN_FROM and not inherent(state, scope.card, NoStandIns):
        for stand_in in inherent(state, card, StandsIn):
            if stand_in.method is method:
                roles = [n for n, p in enumerate(line.parts) if _is_named(p, stand_in.archetype)]
                yield Guise(seen, tuple(roles), is_sole=True)


def _is_named(part: Part, archetype: str) -> bool:
    match part.filter.traits:
        case (Having(Aspect.NAME, name),):
            return archetype in name
    wanted = (each.archetype for each in part.filter.traits if isinstance(each, InArchetype))
    return bool(archetype) and any(archetype in each for each in wanted)
