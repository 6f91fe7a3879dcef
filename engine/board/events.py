"""Announcing what happens, to the log and to the cards that wait for it."""

from engine.board.conditions import matches
from engine.board.memory import remember
from engine.board.state import NO_CARD, Event, Scope, State, Triggered
from engine.board.terrain import lent_effects
from engine.effects.nouns import Filter, Role
from engine.effects.script import Effect, EffectKind
from engine.effects.trees import parts_of
from engine.effects.words import Cause, Happening, Zone

_OWED_TO_EFFECTS = (Happening.MOVE, Happening.SUMMON, Happening.SET, Happening.POSITION)


def emit(state: State, event: Event, *, was_attached_to: int = NO_CARD) -> None:
    state.events.append(event)
    if event.happening not in state.cast.watched and event.happening not in state.cast.recalled:
        return
    if event.cause is Cause.MANUAL:
        return
    event = _with_source(state, event)
    remember(state, event)
    if event.happening in state.cast.recalled or (
        event.card != NO_CARD and event.happening in state.card(event.card).remembers
    ):
        # In the history, `amount` holds the card's stamp: see `conditions.Happened`.
        stamp = 0 if event.card == NO_CARD else state.stamp[event.card]
        state.history += (event._replace(amount=stamp),)
    if event.cause is not Cause.COST and event.happening is not Happening.ACTIVATE:
        state.timing += (event,)
    zones, subject = state.zone, event.card
    for card, effect, only_its_own in state.cast.listening_for(event.happening):
        is_concerned = card == subject or not only_its_own
        if is_concerned and zones[card] in effect.zones and zones[card] is not Zone.DECK:
            _notice(state, card, effect, event, was_attached_to if card == subject else NO_CARD)
    if state.cast.heirs or state.cast.has_terrain:
        _notice_for_others(state, event)


def _notice_for_others(state: State, event: Event) -> None:
    """The Trigger Effects that a monster has from its materials or its Terrain."""
    for card in state.cast.heirs:
        for material in state.placed[card].materials if card in state.placed else ():
            for effect in state.card(material).script.granted:
                if effect.kind is EffectKind.TRIGGER:
                    _notice(state, card, effect, event, NO_CARD)
    for card in state.placed if state.cast.has_terrain else ():
        for effect in lent_effects(state, card):
            if effect.kind is EffectKind.TRIGGER:
                _notice(state, card, effect, event, NO_CARD)


def rule(state: State, line: str, player: int, card: int = NO_CARD, amount: int = 0) -> None:
    """Log what a rule did by itself. The line may hold {player}, {card} and {amount}."""
    seen_by = (0, 1) if card == NO_CARD else state.seen_by(card)
    state.events.append(
        Event(Happening.RULING, player, card, NO_CARD, amount, line, seen_by=seen_by)
    )


def _with_source(state: State, event: Event) -> Event:
    """Name the card behind the event, where no other card is involved."""
    if event.other != NO_CARD or event.happening not in _OWED_TO_EFFECTS:
        return event
    if event.cause is Cause.BATTLE and state.battle and state.battle.target:
        attacker, target = state.battle.attacker[0], state.battle.target[0]
        return event._replace(other=target if event.card == attacker else attacker)
    by_effect = event.cause in (Cause.EFFECT, Cause.COST) or event.happening is Happening.SET
    return event._replace(other=state.scope.card) if by_effect else event


def _came_too_late(pattern_subject: Role | Filter | None, effect: Effect, event: Event) -> bool:
    """A card that must already be somewhere does not see the event that puts it there."""
    if isinstance(pattern_subject, Role):
        return False
    must_be_there = any(part is Role.THIS for part in parts_of(effect.condition))
    return event.happening is Happening.MOVE or (
        event.happening is Happening.SUMMON and must_be_there
    )


def _arrived_together(state: State, card: int, event: Event) -> bool:
    """Nor does a card in the GY see what happened at the very moment that it went there."""
    return (
        state.zone[card] is Zone.GRAVEYARD
        and event.happening is Happening.MOVE
        and event.card != card
        and any(each.happening is Happening.MOVE and each.card == card for each in state.timing)
    )


def _notice(state: State, card: int, effect: Effect, event: Event, host: int) -> None:
    if state.zone[card] not in effect.zones:
        return
    if state.zone[card] is not Zone.HAND and not state.is_face_up(card):
        return
    scope = Scope(state.side[card], card, effect=effect, stamp=state.stamp[card], attached_to=host)
    if not any(
        matches(pattern, event, state, scope)
        and not (event.card == card and _came_too_late(pattern.subject, effect, event))
        and (isinstance(pattern.subject, Role) or not _arrived_together(state, card, event))
        for pattern in effect.triggers
    ):
        return
    cards = cards_of(state, event)
    for n, earlier in enumerate(state.triggered):
        if (earlier.scope.card, earlier.scope.effect) == (card, effect):
            # An effect triggers once for everything that happens before the next chain.
            merged = scope._replace(event_cards=earlier.scope.event_cards + cards)
            entry = Triggered(merged, state.moment)
            state.triggered = (*state.triggered[:n], entry, *state.triggered[n + 1 :])
            return
    state.triggered += (Triggered(scope._replace(event_cards=cards), state.moment),)


def cards_of(state: State, event: Event) -> tuple[tuple[int, int], ...]:
    """What "that monster" means to an effect that answers the event."""
    card = event.other if event.happening is Happening.BATTLE_WON else event.card
    return () if card == NO_CARD else state.mention((card,))


def next_moment(state: State) -> None:
    """What follows is later than what went before, which is now too old to answer."""
    state.moment += 1
    state.timing = ()
