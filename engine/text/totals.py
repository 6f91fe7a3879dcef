"""Picks whose Levels or other stats must add up to something."""

from engine.effects.nouns import ANY_NUMBER, Amount
from engine.effects.selections import Totalling
from engine.effects.steps import Move, Step
from engine.effects.words import Relation, Stat
from engine.text.nouns import Span, cards
from engine.text.parser import Rule
from engine.text.selections import Batch
from engine.text.steps import Destination, step

Total = tuple[Stat, Relation, Amount]
total = Rule[Total]("total")
_WHOSE = "[,] whose (total | combined) <stat>"
_EQUAL = "([exactly] (equal | equals) [exactly])"
total.reads(f"{_WHOSE} {_EQUAL} <number> <relation>?")(
    lambda which, value, bound: (which, bound or Relation.EXACTLY, value)
)
total.reads(f"{_WHOSE} {_EQUAL} <amount>")(lambda which, value: (which, Relation.EXACTLY, value))
total.reads(f"{_WHOSE} (is | are) <comparison> <amount>")(lambda *it: it)


def _totalling(many: Span | None, stock: Batch, sum_of: Total) -> Totalling:
    # In "a monster(s) whose total Levels", the article is no number.
    least, most = many if many and many[1] > 1 else (1, ANY_NUMBER)
    stat, relation, amount = sum_of
    return Totalling(
        stock[0], least, most, alike=stock[1], stat=stat, relation=relation, amount=amount
    )


cards.reads("<span>? <batch> <total>")(_totalling)


@step.reads("(add | send | return | shuffle) <span>? <batch> <destination> <total>")
def _(many: Span | None, stock: Batch, to: Destination, sum_of: Total) -> Step | None:
    return Move(_totalling(many, stock, sum_of), to[0], placing=to[1]) if stock[0].zones else None
