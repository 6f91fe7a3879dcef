"""What every step has in common: can it be done, do it, and keep track of what it did."""

from functools import lru_cache

from engine.board.agenda import task
from engine.board.dispatch import by_type
from engine.board.state import Handling, Mention, Scope, State, Task
from engine.effects.fates import fates_of
from engine.effects.flow import Pause
from engine.effects.nouns import Group, Pick, Role
from engine.effects.script import Effect
from engine.effects.selections import Fate
from engine.effects.statics import Lock
from engine.effects.steps import (
    Apply,
    Draw,
    IfDone,
    Life,
    Move,
    Negatable,
    Negate,
    Reveal,
    SpecialSummon,
    Step,
    Steps,
    Target,
    every_step,
)
from engine.effects.words import EVERYWHERE, Cause, Zone
from engine.execution.selecting import available, depends_on_cost, depends_on_steps


@by_type
def possible(step: Step, state: State, scope: Scope) -> bool:
    """Whether a step could be done now. An effect that could do nothing cannot be activated."""
    return True


@by_type
def perform(step: Step, state: State, scope: Scope) -> None:
    """Do a step, as a task: ask first, change the state, and end by calling `finish`."""
    raise NotImplementedError(step)


def all_possible(steps: Steps, state: State, scope: Scope) -> bool:
    return all(possible(step, state, scope) for step in steps)


def can_begin(steps: Steps, state: State, scope: Scope) -> bool:
    """Tries the first step, and what hangs on it as far as the first step cannot enable that."""
    if len(steps) > 1 and isinstance(steps[0], Apply) and isinstance(steps[0].static, Lock):
        return can_begin(steps[1:], state, scope)  # A lock printed first is only the price.
    if steps and isinstance(steps[0], Pause):
        return can_begin(steps[1:], state, scope)
    later = [s for block in steps[1:] if isinstance(block, IfDone) for s in block.steps[:1]]
    return all(
        possible(step, state, scope) for step in (*steps[:1], *filter(_searches_deck, later))
    ) and not any(_would_find_nothing(step, steps[0], state, scope) for step in later)


def _would_find_nothing(step: Step, first: Step, state: State, scope: Scope) -> bool:
    """Whether a step has no card to act on, in zones that nothing before it adds to."""
    cards = getattr(step.static if isinstance(step, Apply) else step, "cards", None)
    group = cards.group if isinstance(cards, Pick) else cards
    if not isinstance(cards, Pick | Group) or not isinstance(group, Group) or not group.zones:
        return False
    earlier = (*(scope.effect.costs if scope.effect else ()), first)
    if any(zone in group.zones for each in earlier for zone in _zones_filled(each)):
        return False
    is_needed = not isinstance(cards, Pick) or cards.least > 0
    return is_needed and not depends_on_steps(cards) and not available(state, scope, cards, _any)


def _zones_filled(step: Step) -> tuple[Zone, ...]:
    if isinstance(step, Move):
        # The rules may divert the card, and what was attached to it goes to the GY.
        return (step.to, Zone.GRAVEYARD, Zone.BANISHED, Zone.EXTRA)
    if isinstance(step, Draw):
        return (Zone.HAND,)
    if isinstance(step, SpecialSummon):
        return (Zone.MONSTER,)
    if isinstance(step, Negate) and step.what is Negatable.ATTACK:
        return ()
    return () if isinstance(step, Life | Reveal | Target) else EVERYWHERE


def _any(card: int) -> bool:
    return True


def _searches_deck(step: Step) -> bool:
    cards = step.cards if isinstance(step, Move | SpecialSummon) else None
    if not isinstance(cards, Pick) or cards.group.zones != (Zone.DECK,):
        return False
    return not depends_on_steps(cards)


@lru_cache(maxsize=4096)
def _hangs_on_cost(effect: Effect) -> bool:
    return depends_on_cost(effect.steps[:1])


def _acts_on_itself(effect: Effect) -> bool:
    return any(getattr(step, "cards", None) is Role.THIS for step in every_step(effect.steps))


def buys_something(cost: Move | Reveal, state: State, scope: Scope, card: int) -> bool:
    """In "Tribute 1 monster; Summon one of its Level", only a monster with a match will do."""
    effect = scope.effect
    if scope.cause is not Cause.COST or effect is None or not isinstance(cost.cards, Pick):
        return True
    if card == scope.card and isinstance(cost, Move) and _acts_on_itself(effect):
        return False
    if cost.cards.most > 1 or not _hangs_on_cost(effect):
        return True
    record = tuple(Handling(fate, True, (card, state.stamp[card])) for fate in fates_of(cost))
    trial = scope._replace(
        paid=(*scope.paid, card), record=scope.record + record, cause=Cause.EFFECT
    )
    return can_begin(effect.steps, state, trial)


def tasks_for(steps: Steps) -> list[Task]:
    return [task(do_step, step) for step in steps]


def do_step(state: State, step: Step) -> None:
    perform(step, state, state.scope)


def payment_tasks(costs: Steps) -> list[Task]:
    return [each for cost in costs for each in (task(do_step, cost), task(_note_paid, cost))]


def _note_paid(state: State, cost: Step) -> None:
    scope = state.scope
    paid = () if isinstance(cost, Target) else tuple(card for card, _ in scope.affected)
    # Two costs can want the same card. An effect that was not paid for in full does nothing.
    negated = scope.negated or not scope.succeeded
    state.scope = scope._replace(paid=scope.paid + paid, affected=(), negated=negated)


def finish(state: State, affected: tuple[int, ...], *fates: Fate) -> None:
    """End a step that acts on cards. An effect keeps track of the cards that it moves itself."""
    scope = state.scope

    def followed(mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
        return tuple((c, state.stamp[c] if c in affected else stamp) for c, stamp in mentions)

    moved_itself = scope.stamp is not None and scope.card in affected
    mentions, as_cost = state.mention(affected), scope.cause is Cause.COST
    record = [each._replace(mention=followed((each.mention,))[0]) for each in scope.record]
    record += (Handling(fate, as_cost, mention) for fate in fates for mention in mentions)
    state.scope = scope._replace(
        affected=mentions,
        record=tuple(record),
        succeeded=bool(affected),
        targets=followed(scope.targets),
        event_cards=followed(scope.event_cards),
        stamp=state.stamp[scope.card] if moved_itself else scope.stamp,
    )


def report(state: State, succeeded: bool) -> None:
    """End a step that acts on no card."""
    state.scope = state.scope._replace(succeeded=succeeded)
