"""What every step has in common: can it be done, do it, and choose the cards for it."""

from collections.abc import Callable
from functools import singledispatch

from engine.board.agenda import choose_cards, task
from engine.board.moves import shuffle_deck
from engine.board.queries import gather
from engine.board.state import Mention, Scope, State, Task
from engine.effects.nouns import Cards, Group, Pick, Role, Sharing, Top
from engine.effects.steps import IfDone, Move, SpecialSummon, Step, Steps
from engine.effects.words import Zone

Eligible = Callable[[int], bool]

_KNOWN_LATER = (Role.AFFECTED, Role.EXCAVATED, Role.PAID)


@singledispatch
def possible(step: Step, state: State, scope: Scope) -> bool:
    """Whether a step could be done now. An effect that could do nothing cannot be activated."""
    return True


@singledispatch
def perform(step: Step, state: State, scope: Scope) -> None:
    """Do a step, as a task: ask first, change the state, and end by calling `finish`."""
    raise NotImplementedError(step)


def all_possible(steps: Steps, state: State, scope: Scope) -> bool:
    return all(possible(step, state, scope) for step in steps)


def can_begin(steps: Steps, state: State, scope: Scope) -> bool:
    """Tries the first step, and later ones that need the Deck. The first may enable the rest."""
    later = (s for block in steps[1:] if isinstance(block, IfDone) for s in block.steps[:1])
    return all(
        possible(step, state, scope) for step in (*steps[:1], *filter(_searches_deck, later))
    )


def _searches_deck(step: Step) -> bool:
    cards = step.cards if isinstance(step, Move | SpecialSummon) else None
    if not isinstance(cards, Pick) or cards.group.zones != (Zone.DECK,):
        return False
    return not any(isinstance(trait, Sharing) for trait in cards.group.filter.traits)


def tasks_for(steps: Steps) -> list[Task]:
    return [task(do_step, step) for step in steps]


def do_step(state: State, step: Step) -> None:
    perform(step, state, state.scope)


def finish(state: State, affected: tuple[int, ...]) -> None:
    """End a step that acts on cards. An effect keeps track of the cards that it moves itself."""
    scope = state.scope

    def followed(mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
        return tuple((c, state.stamp[c] if c in affected else stamp) for c, stamp in mentions)

    moved_itself = scope.stamp is not None and scope.card in affected
    state.scope = scope._replace(
        affected=state.mention(affected),
        succeeded=bool(affected),
        targets=followed(scope.targets),
        event_cards=followed(scope.event_cards),
        stamp=state.stamp[scope.card] if moved_itself else scope.stamp,
    )


def report(state: State, succeeded: bool) -> None:
    """End a step that acts on no card."""
    state.scope = state.scope._replace(succeeded=succeeded)


def available(state: State, scope: Scope, cards: Cards, eligible: Eligible) -> bool:
    """Whether `select` would find enough. Cards that are not known yet are assumed to serve."""
    source = cards.group if isinstance(cards, Pick) else cards
    role = source.among if isinstance(source, Group) else source
    unknown = role in _KNOWN_LATER or (role is Role.TARGETS and not scope.targets)
    if unknown and scope.stamp is None:
        return True
    needed = cards.count if isinstance(cards, Top) else 1
    if isinstance(cards, Pick):
        needed = max(1, cards.least)
    for card in _candidates(state, scope, cards):
        needed -= eligible(card)
        if not needed:
            return True
    return False


def _candidates(state: State, scope: Scope, cards: Cards) -> tuple[int, ...]:
    found = gather(cards, state, scope)
    # A Spell that is activated from the hand will not be there to be discarded.
    leaves_hand = (
        state.zone[scope.card] is Zone.HAND and not state.card(scope.card).facts.is_monster
    )
    if leaves_hand and not isinstance(cards, Role):
        return tuple(card for card in found if card != scope.card)
    return found


def select(
    state: State, cards: Cards, eligible: Eligible, verb: str, room: int | None = None
) -> tuple[int, ...]:
    """The cards that a step acts on, asking if there is a choice. `room` caps their number."""
    scope = state.scope
    found = [card for card in _candidates(state, scope, cards) if eligible(card)]
    prompt = f"{state.name(scope.card)}: {verb} {cards}"
    if not isinstance(cards, Pick):
        if room is None or len(found) <= room:
            return tuple(found)
        return choose_cards(state, scope.player, prompt, found, room, room)
    most = cards.most if room is None else min(cards.most, room)
    if min(len(found), most) < cards.least:
        return ()
    if cards.at_random:
        state.reveals += 1
        return tuple(state.random().sample(sorted(found), cards.least))
    chooser = cards.chooser.seats(scope.player)[0]
    return choose_cards(state, chooser, prompt, found, cards.least, most)


def shuffle_if_searched(state: State, cards: Cards) -> None:
    if isinstance(cards, Pick) and Zone.DECK in cards.group.zones:
        for seat in cards.group.whose.seats(state.scope.player):
            shuffle_deck(state, seat)
