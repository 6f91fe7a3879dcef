"""Picking the strongest or weakest of some cards."""

from dataclasses import replace

from engine.effects.extremes import Extreme
from engine.effects.nouns import Cards, FaceUp, Group, InPosition, Pick
from engine.effects.words import Position, Stat
from engine.text.nouns import cards
from engine.text.parser import Rule

superlative = Rule[bool]("superlative").means({"(highest | most)": True, "(lowest | least)": False})


@cards.reads(
    r"the [1] <group> (that has | with) the <superlative> <stat> [\( your choice , if tied \)]"
)
def _(among: Group, highest: bool, which: Stat) -> Cards | None:
    if {FaceUp(), InPosition(Position.ATTACK)}.isdisjoint(among.filter.traits):
        return None  # Nobody can compare face-down cards.
    return Pick(replace(among, filter=among.filter.plus(Extreme(which, highest, among))))
