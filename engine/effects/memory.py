"""What a card remembers beyond the turn: how it came where it is, and what it was made from."""

from dataclasses import dataclass
from typing import ClassVar

from engine.effects.conditions import Condition, On
from engine.effects.nouns import Group, Role, Trait
from engine.effects.words import Happening, Method, either, methods_in_words, phrase


class Recollection:
    """A value that reads this card's memory. A card with none keeps no memory."""

    happenings: ClassVar[tuple[Happening, ...]] = (Happening.SUMMON, Happening.MOVE)


@dataclass(frozen=True)
class SummonedAs(Recollection, Trait):
    """The Summon that put this card on the field fits a pattern."""

    pattern: On
    happenings = (Happening.SUMMON,)
    follows_noun = True

    def __str__(self) -> str:
        return f"that {self.pattern.predicate.replace('is', 'was', 1)}"


@dataclass(frozen=True)
class UsedFor(Recollection, Group):
    """The materials or Tributes of this card's Summon, wherever they are now: for counting."""

    among: Role | None = Role.THIS
    methods: tuple[Method, ...] = tuple(Method)
    """`zones`, if any, are where they were taken from."""

    @property
    def description(self) -> str:
        origin = self.zones and f"from the {either(self.zones)}"
        how = methods_in_words(self.methods)
        return phrase(self.filter, origin, "used for this card's", how, "Summon")


@dataclass(frozen=True)
class WasMaterial(Recollection, Trait):
    """Used for this card's Summon, and still where that took it."""

    methods: tuple[Method, ...] = tuple(Method)
    follows_noun = True

    def __str__(self) -> str:
        return phrase("used for this card's", methods_in_words(self.methods), "Summon")


@dataclass(frozen=True)
class Since(Recollection, Condition):
    """This card's last move fits a pattern. With `turns`, it was one of so many turns ago."""

    patterns: tuple[On, ...]
    turns: tuple[int, ...] = ()
    happenings = (Happening.MOVE,)

    def __str__(self) -> str:
        when = f"{either(self.turns)} turn(s) ago" if self.turns else "when it last moved"
        return f"{when} {either(self.patterns)}"


THIS_WAY = On(Happening.SUMMON, Role.THIS, details=("this way",))
"""Stands for the Summon that an earlier sentence gives, until the compiler has found it."""
JUST_SO = On(Happening.SUMMON, Role.THIS, details=("just so",))
"""The same for "if you do", which can only mean the sentence just before."""
