"""How much of a deck the engine understands."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from engine.duel.setup import load_card
from engine.effects.script import Reading, Status
from engine.facts import CardFacts

_NO_LONGER_INERT = "Not understood, and it could matter against this opponent."


@dataclass(frozen=True)
class CardCoverage:
    card: CardFacts
    copies: int
    effects: tuple[Reading, ...]

    @property
    def modelled(self) -> bool:
        return all(effect.status is not Status.UNSUPPORTED for effect in self.effects)


@dataclass(frozen=True)
class Coverage:
    cards: tuple[CardCoverage, ...]

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def modelled(self) -> int:
        return sum(card.copies for card in self.cards if card.modelled)


def coverage(
    cards: Iterable[CardFacts],
    *,
    overrides: Mapping[str, str] | None = None,
    opponent_has_cards: bool = False,
) -> Coverage:
    """Each different card once, in order of first appearance.

    Set `opponent_has_cards` when the opponent has monsters, interruptions or a deck, and when the
    cards are the opponent's own. Nothing is inert then.
    """
    covered = []
    for facts, copies in Counter(cards).items():
        readings = load_card(facts, (overrides or {}).get(facts.name)).script.readings
        if opponent_has_cards:
            readings = tuple(_exposed(reading) for reading in readings)
        covered.append(CardCoverage(facts, copies, readings))
    return Coverage(tuple(covered))


def _exposed(reading: Reading) -> Reading:
    if reading.status is not Status.INERT:
        return reading
    return replace(reading, status=Status.UNSUPPORTED, meaning=_NO_LONGER_INERT)
