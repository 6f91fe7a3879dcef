"""Plays a game's stored steps again, as far as today's engine accepts them.

A step is `{"action": ...}` in the engine's JSON. Beside it stand `"card"`, the name of the card
that the action's number meant, and `"auto"` where the passive opponent took it.
"""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from engine.duel import (
    AnyAction,
    State,
    action_from_json,
    action_to_json,
    apply,
    legal_actions,
    passive_action,
)
from engine.errors import InputError
from simulations.table.deals import Deal

logger = logging.getLogger(__name__)

Step = dict[str, Any]

MAX_STEPS = 3_000


class Playback:
    """`states[n]` is the game after `n` steps. `problem` says why it stops short, if it does."""

    def __init__(self, deal: Deal, steps: Iterable[Mapping[str, Any]] = ()) -> None:
        self.deal = deal
        with _refusing_faults("deal this game"):
            self.states = [deal.start()]
        self.actions: list[AnyAction] = []
        self.steps: list[Step] = []
        self.problem: str | None = None
        for number, step in enumerate(steps, 1):
            try:
                self._repeat(step)
            except InputError as error:
                self.problem = (
                    f"This game was recorded with an earlier engine, and today's cannot repeat "
                    f"step {number}. {error.message} The steps before it are shown."
                )
                break

    @property
    def state(self) -> State:
        return self.states[-1]

    def play(self, action: AnyAction) -> None:
        self._take(action)
        self.let_the_passive_play()

    def let_the_passive_play(self) -> None:
        while not self.state.outcome and self.state.passive[self.state.actor]:
            self._take(passive_action(self.state), auto=True)
        # A position whose actions cannot be listed must not be saved: it could never be opened.
        with _refusing_faults("go on from there"):
            legal_actions(self.state)

    def rewind(self, steps: int) -> None:
        del self.states[steps + 1 :], self.actions[steps:], self.steps[steps:]

    def _repeat(self, step: Mapping[str, Any]) -> None:
        action = action_from_json(step["action"])
        if "card" in step and self._card_of(action) != step["card"]:
            raise InputError("The cards are no longer dealt as they were.")
        self._take(action, auto=step.get("auto", self.state.passive[self.state.actor]))

    def _take(self, action: AnyAction, *, auto: bool = False) -> None:
        if len(self.steps) >= MAX_STEPS:
            raise InputError(f"A game holds at most {MAX_STEPS:,} steps.", field="action")
        with _refusing_faults("carry that out"):
            after = apply(self.state, action)
        step: Step = {"action": action_to_json(action), "auto": auto}
        if card := self._card_of(action):
            step["card"] = card
        self.states.append(after)
        self.actions.append(action)
        self.steps.append(step)

    def _card_of(self, action: AnyAction) -> str | None:
        number = getattr(action, "card", None)
        return None if number is None or number >= len(self.state.zone) else self.state.name(number)


@contextmanager
def _refusing_faults(attempt: str) -> Iterator[None]:
    """A fault of the engine's costs the player one action, and not the game."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        logger.exception("The engine could not %s.", attempt)
        message = f"The engine could not {attempt}. The fault is ours, and has been logged."
        raise InputError(message, field="action", code="engine_fault") from error
