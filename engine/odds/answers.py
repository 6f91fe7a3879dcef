"""Answers a question exactly where the budget allows, and from a sample where it does not."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import comb
from typing import NamedTuple

from engine.errors import InputError
from engine.odds.budget import BUDGET, IntractableError, Meter
from engine.odds.exact import Solver
from engine.odds.piles import Deal, Piles
from engine.odds.question import Card, Odds, Question
from engine.odds.sampling import affordable_hands, estimate, estimate_change, sample

_SAMPLE_OVERRUN = 5
"""How far a sample's steps may run over the budget before the question is refused."""


class CopyEffect(NamedTuple):
    """How the probability moves as the deck grows or shrinks by one copy of a card."""

    more: Odds
    fewer: Odds | None
    """None where there is no copy to take out, or too few cards would be left."""


def opening_odds(question: Question, *, budget: float = BUDGET) -> Odds:
    """The chance that the hand meets the condition, after any draw Spells that it needs."""
    question.require_enough_cards()
    return answer(Piles(question).deal(question.deck, question.hand_size), budget)[0]


def answer(deal: Deal, budget: float, seed: int = 0) -> tuple[Odds, float]:
    """The odds, and the work that they took."""
    meter = Meter(budget)
    try:
        return Odds(Solver(deal, meter).solve()), meter.spent
    except IntractableError:
        with _last_resort(budget) as steps:
            met = sample(deal, affordable_hands(deal, budget), steps, seed)
        return estimate(met), 2 * budget + steps.spent


def copy_effects(question: Question, *, budget: float = 2 * BUDGET) -> dict[Card, CopyEffect]:
    question.require_enough_cards()
    piles = Piles(question)
    deal = piles.deal(question.deck, question.hand_size)
    edits = [(pile, 1) for pile in range(piles.count)]
    if question.deck_size > question.hand_size:
        edits += [(pile, -1) for pile in range(piles.count) if deal.sizes[pile]]
    changes = _changes(deal, [deal.with_copies(*edit) for edit in edits], budget)
    by_edit = dict(zip(edits, changes, strict=True))
    return {
        card: CopyEffect(by_edit[pile, 1], by_edit.get((pile, -1)) if question.deck[card] else None)
        for card, pile in piles.pile_of.items()
    }


def _changes(deal: Deal, others: Sequence[Deal], budget: float) -> list[Odds]:
    """All exact or all sampled, since an exact figure less a sampled one would hide its noise."""
    share = budget / (len(others) + 1)
    try:
        before = Solver(deal, Meter(share)).solve()
        return [Odds(Solver(other, Meter(2 * share)).solve() - before) for other in others]
    except IntractableError:
        hands = affordable_hands(deal, share)
        with _last_resort(budget / 2) as steps:
            met = sample(deal, hands, steps)
            return [estimate_change(met, sample(other, hands, steps)) for other in others]


@contextmanager
def _last_resort(budget: float) -> Iterator[Meter]:
    try:
        yield Meter(max(_SAMPLE_OVERRUN * budget, BUDGET))
    except IntractableError:
        raise InputError(
            "This would take too long even to sample. Use fewer groups, or play fewer draw Spells.",
            field="any_of",
            code="too_large",
        ) from None


def group_distribution(question: Question, group: str) -> list[float]:
    """The chance of holding exactly 0, 1, 2... cards of the group, before any Spell is played."""
    question.require_enough_cards()
    size, hand = question.deck_size, question.hand_size
    inside = sum(question.deck.get(card, 0) for card in set(question.groups[group]))
    return [
        comb(inside, held) * comb(size - inside, hand - held) / comb(size, hand)
        for held in range(min(inside, hand) + 1)
    ]
