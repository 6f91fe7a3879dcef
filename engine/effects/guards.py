"""Continuous Effects that act by themselves, with no chain, when something befalls a card."""

from dataclasses import dataclass

from engine.effects.conditions import Condition
from engine.effects.nouns import Filter, Group
from engine.effects.statics import OnCards, Static
from engine.effects.steps import Apply, Step
from engine.effects.words import phrase


@dataclass(frozen=True)
class Parry(OnCards):
    sources: Filter
    alone: bool = False
    destroys: bool = False

    def __str__(self) -> str:
        return phrase(
            f"the effect of a {self.sources} whose target is among {self.cards}",
            self.alone and "(one, and nothing else)",
            "is negated",
            self.destroys and "and its card is destroyed",
        )


@dataclass(frozen=True)
class Fragile(OnCards):
    def __str__(self) -> str:
        return f"{self.cards} is destroyed once an effect that targets it has resolved"


@dataclass(frozen=True)
class Smothers(OnCards):
    victims: Filter

    def __str__(self) -> str:
        return f"a {self.victims} that {self.cards} destroys by battle has its effects negated"


@dataclass(frozen=True)
class EarlyTrap(Static):
    name: str
    """Cards of this name share the one use."""

    def __str__(self) -> str:
        return "once per turn, you can activate a Trap in the turn it was Set"


@dataclass(frozen=True)
class AimsOnlyAt(Condition):
    group: Group

    def __str__(self) -> str:
        return f"that effect targets one {self.group.description} and nothing else"


@dataclass(frozen=True)
class ThreatenedBy(Condition):
    """For a replacement effect: the card whose effect is resolving."""

    source: Filter

    def __str__(self) -> str:
        return f"it is the effect of a {self.source}"


@dataclass(frozen=True)
class HandPrice(Step):
    """A cost that a Trap has only when it is activated from the hand."""

    lock: Apply

    def __str__(self) -> str:
        return f"if this card was activated from the hand, {self.lock}"
