"""The strongest or weakest of some cards."""

from dataclasses import dataclass

from engine.effects.nouns import Group, Trait
from engine.effects.words import Stat


@dataclass(frozen=True)
class Extreme(Trait):
    """True of every card that ties."""

    stat: Stat
    highest: bool
    rivals: Group
    follows_noun = True

    def __str__(self) -> str:
        return f"with the {'highest' if self.highest else 'lowest'} {self.stat}"
