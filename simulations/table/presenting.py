"""One moment of a game as one player may see it, in JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.board.cards import Card
from engine.duel import Action, State, action_to_json, legal_actions, view
from engine.duel.labels import label
from engine.duel.log import describe
from engine.duel.manual import Manual
from engine.effects.words import Happening, Phase, Zone
from engine.errors import InputError
from engine.rule_sets import RuleSet
from rules.wording import counted
from simulations.coverage import side_coverage
from simulations.faces import meanings, own_cards
from simulations.sides import cards_of, has_cards
from simulations.sparring import policy_of
from simulations.table.playback import Playback
from simulations.understanding import is_held_back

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
    opposed = has_cards(deal.sides[1])
    covered = [side_coverage(side, deal.rules, opposed=opposed) for side in deal.sides]
    known = _known(state, seat)
    return {
        "step": step,
        "steps": last,
        "live": live,
        "can_undo": live and not all(taken["auto"] for taken in playback.steps),
        "problem": playback.problem,
        "notes": list(_notes(playback, seat)),
        "unreplayed": _unreplayed(playback, seat),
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
        "opposing_cards": _in_sight(covered[1 - seat]["cards"], state, seat),
        "own_cards": own_cards(card.facts for card in known),
        "keywords": meanings(keyword for card in known for keyword in card.keywords),
        "opponent_policy": policy_of(deal.sides[1]),
    }


def checked_step(playback: Playback, step: int) -> int:
    if step > len(playback.steps):
        raise InputError(f"This game has {len(playback.steps)} steps.", field="step")
    return step


def _notes(playback: Playback, seat: int) -> Iterator[str]:
    side, rules = playback.deal.sides[seat], playback.deal.rules
    cards = dict.fromkeys(cards_of(side))
    if held := sum(is_held_back(card, side.overrides.get(card.name), rules) for card in cards):
        yield (
            f"The engine has since learnt more of {counted(held, 'card')} of this deck. This game "
            "keeps to the old reading, and a new hand or simulation uses the new one."
        )
    if playback.unchecked:
        yield (
            "An earlier release saved this game's steps without their results, so a rule that "
            "has been mended since could change it unnoticed."
        )
    if playback.declined:
        yield "Today's engine makes offers that this game never met. They were declined."


def _unreplayed(playback: Playback, seat: int) -> list[str]:
    """With two decks, a step names its card only if this seat can see it."""
    state = playback.state

    def in_words(step: Mapping[str, Any]) -> str:
        action = step["action"]
        card = action.get("card", len(state.zone))
        known = card < len(state.zone) and (
            not playback.deal.has_two_decks or seat in state.seen_by(card)
        )
        deed = action["do"].replace("_", " ").capitalize()
        return f"{deed}: {state.name(card)}" if known else deed

    return list(map(in_words, playback.unreplayed))


def _rules(rules: RuleSet) -> Data:
    skipped = {Phase.STANDBY: not rules.standby_phase, Phase.MAIN_2: not rules.main_phase_2}
    return {
        "title": rules.title,
        "life_points": rules.life_points,
        "opening_hand": rules.opening_hand,
        "pendulum_zones": rules.pendulum_zones.value,
        "idle_gap": rules.idle_gap,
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


def _known(state: State, seat: int) -> list[Card]:
    """The player's own cards, and the other's that are in sight."""
    owners = enumerate(state.cast.owners)
    cards = (state.card(n) for n, owner in owners if owner == seat or seat in state.seen_by(n))
    return list(dict.fromkeys(cards))


def _in_sight(cards: list[Data], state: State, seat: int) -> list[Data]:
    """Without the count of copies, which the player cannot know. Terrain lies on both sides."""
    seen = {
        (state.name(card), state.card(card).facts.code or None)
        for card, owner in enumerate(state.cast.owners)
        if (owner != seat or state.zone[card] is Zone.TERRAIN) and seat in state.seen_by(card)
    }
    return [{**card, "copies": None} for card in cards if (card["name"], card["code"]) in seen]
