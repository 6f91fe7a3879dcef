"""One moment of a game as one player may see it, in JSON."""

from collections.abc import Iterator
from typing import Any

from engine.duel import Action, State, action_to_json, legal_actions, view
from engine.duel.labels import label
from engine.duel.log import describe
from engine.duel.manual import Manual
from engine.effects.words import Happening, Phase
from engine.errors import InputError
from engine.rule_sets import RuleSet
from simulations.coverage import side_coverage
from simulations.sides import has_cards
from simulations.table.playback import Playback

Data = dict[str, Any]

_HEADINGS = {Happening.TURN: "turn", Happening.PHASE: "phase"}


def present(
    playback: Playback, *, step: int | None = None, seat: int | None = None, playable: bool = False
) -> Data:
    """The end by default, from the seat of whoever must act there. A spectator has the first."""
    last = len(playback.steps)
    step = last if step is None else checked_step(playback, step)
    state, deal = playback.states[step], playback.deal
    live = playable and step == last and not playback.problem
    if not deal.has_two_decks:
        seat = 0
    elif seat is None:
        seat = state.actor if live else 0
    covered = [side_coverage(side, opposed=has_cards(deal.sides[1])) for side in deal.sides]
    return {
        "step": step,
        "steps": last,
        "live": live,
        "can_undo": live and not all(taken["auto"] for taken in playback.steps),
        "problem": playback.problem,
        "names": deal.names,
        "rules": _rules(state.rules),
        "board": view(state, seat),
        "actions": [
            {"action": action_to_json(legal.action), "label": legal.label, "card": legal.card}
            for legal in (legal_actions(state) if live and state.actor == seat else ())
        ],
        "last_action": _last_action(playback, step, seat),
        "log": list(_log(playback, step, seat)),
        "going": "second" if deal.first else "first",
        "fixed_hand": [card.name for card in deal.sides[seat].opening],
        "main_deck": [card.name for card in deal.sides[seat].main],
        "coverage": covered[seat],
        "opposing_cards": _known(covered[1 - seat]["cards"], state, seat),
    }


def checked_step(playback: Playback, step: int) -> int:
    if step > len(playback.steps):
        raise InputError(f"This game has {len(playback.steps)} steps.", field="step")
    return step


def _rules(rules: RuleSet) -> Data:
    skipped = {Phase.STANDBY: not rules.standby_phase, Phase.MAIN_2: not rules.main_phase_2}
    return {
        "title": rules.title,
        "life_points": rules.life_points,
        "opening_hand": rules.opening_hand,
        "pendulum_zones": rules.pendulum_zones.value,
        "phases": [phase.value for phase in Phase if not skipped.get(phase)],
    }


def _last_action(playback: Playback, step: int, seat: int) -> str | None:
    """The other player's is left to the log, since its label could name a hidden card."""
    if not step:
        return None
    before, action = playback.states[step - 1], playback.actions[step - 1]
    if not isinstance(action, Action):
        return "A step by hand" if isinstance(action, Manual) else "Surrender"
    if before.actor != seat:
        return f"{playback.deal.names[before.actor]} plays"
    return label(before, action)


def _log(playback: Playback, step: int, seat: int) -> Iterator[Data]:
    for number, state in enumerate(playback.states[: step + 1]):
        by_hand = number > 0 and isinstance(playback.actions[number - 1], Manual)
        for event in state.events:
            if line := describe(state, event, seat, playback.deal.names):
                kind = "manual" if by_hand else _HEADINGS.get(event.happening, "event")
                yield {"step": number, "kind": kind, "text": line.removeprefix("[manual] ")}


def _known(cards: list[Data], state: State, seat: int) -> list[Data]:
    """Only those in sight, and without the count of copies, which the player cannot know."""
    seen = {
        state.name(card)
        for card, owner in enumerate(state.cast.owners)
        if owner != seat and seat in state.seen_by(card)
    }
    return [{**card, "copies": None} for card in cards if card["name"] in seen]
