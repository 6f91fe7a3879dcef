"""The odds of a deck, and the figures behind the panel's charts, as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from decks.odds.asking import Asked, identify
from decks.odds.caveats import caveats, draw_spell_uses
from engine.errors import InputError
from engine.odds import Odds, Question, copy_effects, group_distribution, opening_odds
from engine.odds.budget import BUDGET
from engine.odds.question import condition_in_words

_TURNS_CHARTED = 5


def figure(odds: Odds) -> dict[str, Any]:
    return {"probability": odds.probability, "exact": odds.exact, "margin": odds.margin}


def odds_report(asked: Asked) -> dict[str, Any]:
    question = asked.question()
    odds = opening_odds(question)
    return {
        **figure(odds),
        "cards_seen": question.hand_size,
        "deck_size": question.deck_size,
        "condition": condition_in_words(question.any_of),
        "draw_spells": list(draw_spell_uses(asked, question)),
        "caveats": list(caveats(asked, question, odds)),
    }


def breakdown(asked: Asked) -> dict[str, Any]:
    """With no condition, only the groups' distributions."""
    question = replace(asked, any_of=asked.any_of or [{}]).question()
    groups = [{"name": name, "shares": group_distribution(question, name)} for name in asked.groups]
    charts: dict[str, Any] = {"groups": groups, "cards_seen": question.hand_size, "omitted": []}
    for name, chart in _CHARTS.items():
        try:
            charts[name] = list(chart(asked, question)) if asked.any_of else []
        except InputError as error:
            if error.code != "too_large":
                raise
            charts[name] = []
            charts["omitted"].append(name)
    return charts


def _by_turn(asked: Asked, question: Question) -> Iterator[dict[str, Any]]:
    sizes = (asked.hand_size(turn) for turn in range(1, _TURNS_CHARTED + 1))
    return _figures([replace(question, hand_size=n) for n in sizes if n <= question.deck_size])


def _by_alternative(asked: Asked, question: Question) -> Iterator[dict[str, Any]]:
    return _figures([replace(question, any_of=[each]) for each in question.any_of])


def _by_card(asked: Asked, question: Question) -> Iterator[dict[str, Any]]:
    effects = copy_effects(question)
    for card, copies in asked.main_deck.items():
        more, fewer = (odds and _change(odds) for odds in effects[card])
        yield {**identify(card), "copies": copies, "more": more, "fewer": fewer}


_CHARTS = {"by_turn": _by_turn, "by_alternative": _by_alternative, "by_card": _by_card}


def _figures(questions: Sequence[Question]) -> Iterator[dict[str, Any]]:
    """They share one budget."""
    return (figure(opening_odds(each, budget=BUDGET / len(questions))) for each in questions)


def _change(odds: Odds) -> dict[str, Any]:
    return {"change": odds.probability, "exact": odds.exact, "margin": odds.margin}
