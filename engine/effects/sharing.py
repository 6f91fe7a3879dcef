"""Effects that the other player takes part in."""

from dataclasses import dataclass

from engine.effects.conditions import Condition
from engine.effects.steps import Block, steps_in_words


@dataclass(frozen=True)
class AsOpponent(Block):
    def __str__(self) -> str:
        return f'with your opponent as "you", [{steps_in_words(self.steps)}]'


@dataclass(frozen=True)
class OpenToBoth(Condition):
    """Always true. It tells the duel to offer the effect to the other player too."""

    def __str__(self) -> str:
        return 'either player, as "you", wishes it'
