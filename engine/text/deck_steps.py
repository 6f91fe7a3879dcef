"""Clauses that dig through the Deck, stack it, or show cards from it."""

from dataclasses import replace

from engine.effects.digging import TopUntil
from engine.effects.nouns import Among, Cards, Filter, Group, Pick, Role, Top
from engine.effects.selections import Fate, Handled
from engine.effects.steps import (
    Choose,
    IfDone,
    Move,
    OneOf,
    Placing,
    Reveal,
    SetCard,
    ShuffleDeck,
    Step,
    Steps,
)
from engine.effects.words import Zone
from engine.text.costs import payment
from engine.text.parser import Rule
from engine.text.steps import Traits, clause, qualified, step

_MOST_OPTIONS = 10


@step.reads("add <selection> to your (extra deck [,] face-up | face-up extra deck) <afterthought>?")
def _(cards: Cards, traits: Traits | None) -> Step | None:
    chosen = qualified(cards, traits)
    return Move(chosen, Zone.EXTRA, placing=Placing.FACE_UP) if chosen else None


@clause.reads("excavate card from the top of your deck until you excavate (a | an) <noun>")
def _(kind: Filter) -> Steps:
    return Reveal(TopUntil(1, wanted=kind)), Choose(Pick(Group(kind, among=Role.EXCAVATED)))


def _counts(least: int, most: int) -> range:
    return range(least, most + 1) if 0 < least < most <= _MOST_OPTIONS else range(0)


@payment.reads(
    "choose a number from <number> to <number> , then send that many card from the top of your"
    " deck to the gy"
)
def _(least: int, most: int) -> Steps | None:
    options = tuple((Move(Top(count), Zone.GRAVEYARD),) for count in _counts(least, most))
    return (OneOf(options),) if options else None


@step.reads("look at up to <number> card from the top of your deck")
def _(most: int) -> Step | None:
    options = tuple((Reveal(Top(count), privately=True),) for count in _counts(1, most))
    return OneOf(options) if options else None


@step.reads("take <selection> [,] and <errand_for_it>")
def _(cards: Cards, way: Step) -> Step | None:
    return replace(way, cards=cards) if isinstance(way, Move) and isinstance(cards, Pick) else None


# A lottery: some cards are shown, and the opponent picks one blindly.

_SHOWN = Group(Filter((Among(Handled(fates=(Fate.REVEALED,))),)), (Zone.DECK,))
_WINNER = Pick(_SHOWN, at_random=True)
prize = Rule[Step]("prize").means(
    {
        "(picks | chooses) 1 for you to add to your hand": Move(_WINNER, Zone.HAND),
        "adds 1 of them to your hand": Move(_WINNER, Zone.HAND),
        "(picks | chooses) 1 for you to set on your field": SetCard(_WINNER),
    }
)
the_rest = Rule[Step]("the_rest").means(
    {
        "shuffle the rest [back] into (the | your) deck": ShuffleDeck(),
        "send the rest to the gy": Move(_SHOWN, Zone.GRAVEYARD),
    }
)


@clause.reads(
    "reveal <selection> , [and] your opponent randomly <prize> , (and | also) [you] <the_rest>"
)
def _(cards: Cards, won: Step, rest: Step) -> Steps | None:
    in_deck = isinstance(cards, Pick) and cards.group.zones == (Zone.DECK,)
    return (Reveal(cards), IfDone((won, rest))) if in_deck else None
