"""Carrying out what `effects.guards` describes. The duel calls these at the moments they name."""

from engine.board import moves
from engine.board.agenda import schedule, task
from engine.board.profiles import fits, in_force, is_unaffected, statics_on
from engine.board.queries import holds, includes
from engine.board.state import Battle, Lingering, Scope, State
from engine.effects import guards
from engine.effects.nouns import Role
from engine.effects.statics import Ability, Grant
from engine.effects.steps import Target, every_step
from engine.effects.words import Cause, Manner, Zone
from engine.execution.bonds import end_loans
from engine.execution.running import perform, report
from engine.facts import Category

_NEGATED = Grant(Role.THIS, Ability.NEGATED)


def _targets(state: State, link: Scope) -> tuple[int, ...]:
    """Cards that are chosen as an effect resolves are known as its targets too, but are not."""
    costs = every_step(link.effect.costs if link.effect else ())
    aims = any(isinstance(cost, Target) for cost in costs)
    return state.still_there(link.targets) if aims else ()


def _destroy(state: State, card: int, by: Scope) -> bool:
    is_doomed = card in state.placed and not moves.survives(state, card, Cause.EFFECT, by)
    if is_doomed:
        resolving, state.scope = state.scope, by
        moves.move(state, card, Zone.GRAVEYARD, Manner.DESTROY, Cause.EFFECT)
        state.scope = resolving
    return is_doomed


def intercept(state: State, link: Scope) -> bool:
    """As a Chain Link begins to resolve, before its steps are scheduled. True if it is negated."""
    targets = _targets(state, link) if link.targets and state.cast.has_continuous else ()
    if fragile := tuple(c for c in targets if any(statics_on(state, c, guards.Fragile))):
        schedule(state, task(_shatter, link._replace(targets=state.mention(fragile))))
    for card in targets:
        for parry, owner in list(statics_on(state, card, guards.Parry)):
            if (
                (len(link.targets) == 1 or not parry.alone)
                and fits(state, owner, link.card, parry.sources, peek=True)
                and not is_unaffected(state, link.card, owner)
            ):
                if parry.destroys and link.stamp == state.stamp[link.card]:
                    _destroy(state, link.card, owner)
                return True
    return False


def _shatter(state: State, link: Scope) -> None:
    for card in () if link.cancelled else state.still_there(link.targets):
        for _, owner in list(statics_on(state, card, guards.Fragile)):
            _destroy(state, card, owner)


def adjust(state: State) -> bool:
    """Between chains. True if something was scheduled, so that it is due again."""
    if state.cast.has_continuous and state.battle and state.battle.doomed:
        _smother(state, state.battle)
    return bool(state.lingering) and end_loans(state)


def _smother(state: State, battle: Battle) -> None:
    assert battle.target is not None
    for card, stamp in battle.doomed:
        winner = battle.target[0] if card == battle.attacker[0] else battle.attacker[0]
        for static, owner in list(statics_on(state, winner, guards.Smothers)):
            # Until it has fallen, a replacement effect may yet save it.
            entry = Lingering(_NEGATED, owner, card, None, battle_only=stamp == state.stamp[card])
            if entry not in state.lingering and fits(state, owner, card, static.victims, peek=True):
                state.lingering += (entry,)


def _allowance(state: State, card: int) -> tuple[int, guards.EarlyTrap] | None:
    player = state.side[card]
    if state.card(card).facts.category is not Category.TRAP:
        return None
    found = ((scope.player, static) for static, scope in in_force(state, guards.EarlyTrap))
    return next((each for each in found if each[0] == player and each not in state.spent), None)


def may_hurry(state: State, card: int) -> bool:
    """Whether a card that was Set this turn can be activated all the same."""
    return _allowance(state, card) is not None


def hurry(state: State, card: int) -> None:
    """As a Set card is activated."""
    if state.placed[card].arrived and (allowance := _allowance(state, card)):
        state.spend(allowance)


@holds.register
def _(condition: guards.AimsOnlyAt, state: State, scope: Scope) -> bool:
    if not state.chain or len(state.chain[-1].targets) != 1:
        return False
    return any(includes(condition.group, state, scope, c) for c in _targets(state, state.chain[-1]))


@holds.register
def _(condition: guards.ThreatenedBy, state: State, scope: Scope) -> bool:
    return fits(state, scope, state.scope.card, condition.source, peek=True)


@perform.register
def _(step: guards.HandPrice, state: State, scope: Scope) -> None:
    if scope.origin is Zone.HAND:
        perform(step.lock, state, scope)
    report(state, True)
