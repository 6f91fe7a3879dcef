"""What saves a card: shields, and "if it would be destroyed, you can do this instead"."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from engine.board.agenda import confirm, schedule, task
from engine.board.profiles import fits, is_negated, statics_on
from engine.board.queries import holds, includes
from engine.board.state import Scope, State, Task
from engine.effects.flow import Rescue
from engine.effects.script import Effect
from engine.effects.statics import Endures, Indestructible, Untargetable
from engine.effects.words import Cause, Zone
from engine.execution.limits import count_use, within_limits
from engine.execution.running import all_possible, tasks_for


class Rescued(NamedTuple):
    cards: tuple[int, ...] = ()
    tasks: tuple[Task, ...] = ()
    """What is done instead. Schedule these before the other cards are destroyed."""


def _rescuers(state: State) -> Iterator[tuple[int, Effect, Rescue]]:
    for card, printed in enumerate(state.cast.cards):
        for effect in printed.continuous:
            is_there = effect.costs and state.zone[card] in effect.zones
            if is_there and (state.zone[card] is Zone.HAND or state.is_face_up(card)):
                yield from ((card, effect, s) for s in effect.statics if isinstance(s, Rescue))


def is_shielded(
    state: State, by: Scope, card: int, kind: type[Untargetable] | type[Indestructible]
) -> bool:
    """Whether a card is proof against an effect, because of the card that it comes from."""
    if card not in state.placed or not (state.lingering or state.cast.has_continuous):
        return False
    return any(
        isinstance(shield, kind)
        and by.player in shield.whose.seats(owner.player)
        and fits(state, owner, by.card, shield.sources, peek=True)
        for shield, owner in statics_on(state, card, kind)
    )


def _endurance(state: State, card: int, cause: Cause, agent: int) -> Hashable | None:
    """An allowance that lets a card escape destruction this once."""
    for rule, owner in statics_on(state, card, Endures):
        allowance = (rule, owner.card, card, state.stamp[card])
        if (
            cause in rule.causes
            and (cause is Cause.BATTLE or agent in rule.agent.seats(owner.player))
            and state.spent.get(allowance, 0) < rule.times
        ):
            return allowance
    return None


def offer_rescue(state: State, doomed: tuple[int, ...], cause: Cause, agent: int) -> Rescued:
    """Ask, changing nothing, whether anything saves some of these cards."""
    if not (state.lingering or state.cast.has_continuous):
        return Rescued()
    enduring = {card: key for card in doomed if (key := _endurance(state, card, cause, agent))}
    rest = _offer_replacement(state, tuple(c for c in doomed if c not in enduring), cause, agent)
    uses = (task(State.spend, key) for key in enduring.values())
    return Rescued((*enduring, *rest.cards), (*uses, *rest.tasks))


def _offer_replacement(state: State, doomed: tuple[int, ...], cause: Cause, agent: int) -> Rescued:
    for card, effect, rescue in _rescuers(state) if state.cast.has_continuous and doomed else ():
        player = state.side[card]
        scope = Scope(player, card, effect=effect, stamp=state.stamp[card])
        scope = scope._replace(event_cards=state.mention(doomed))
        saved = tuple(each for each in doomed if includes(rescue.cards, state, scope, each))
        prompt = f"{state.name(card)}: {effect.summary}?"
        if (
            saved
            and (len(doomed) == 1 or not rescue.alone)
            and cause in rescue.causes
            and (cause is Cause.BATTLE or agent in rescue.agent.seats(player))
            and not is_negated(state, card)
            and (effect.condition is None or holds(effect.condition, state, scope))
            and within_limits(state, scope, effect)
            and all_possible(effect.costs, state, scope)
            and (not effect.optional or confirm(state, player, prompt, card))
        ):
            tasks = (task(_begin, scope, effect), *tasks_for(effect.costs))
            return Rescued(saved, (*tasks, task(_resume, state.scope)))
    return Rescued()


def _begin(state: State, scope: Scope, effect: Effect) -> None:
    count_use(state, scope, effect)
    state.scope = scope


def _resume(state: State, scope: Scope) -> None:
    state.scope = scope


def rescue_from_battle(state: State) -> None:
    """A task, for just before the losers of a battle are destroyed."""
    if battle := state.battle:
        doomed = state.still_there(battle.doomed)
        rescued = offer_rescue(state, doomed, Cause.BATTLE, state.turn_player)
        left = tuple(card for card in doomed if card not in rescued.cards)
        state.battle = battle._replace(doomed=state.mention(left))
        schedule(state, *rescued.tasks)
