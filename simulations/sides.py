"""A player's cards as the engine takes them, and as a simulation or a game stores them.

Each card's facts are stored whole, so that no later sync changes a result or breaks a replay.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cards.decklist import Decklist, Slot
from cards.summary import read_facts, write_facts
from decks.models import Deck
from engine.duel import Side, blank
from engine.facts import CardFacts
from rules.regulation import Regulation

_PILES = ("main", "extra", "opening", "hand", "monsters")


@dataclass(frozen=True, slots=True)
class Entrant:
    """A deck that someone brings to play."""

    decklist: Decklist
    regulation: Regulation
    name: str = ""
    overrides: Mapping[str, str] = field(default_factory=dict)
    """By the card's English name."""
    saved: Deck | None = None
    revision: int | None = None
    notices: Sequence[str] = ()

    @property
    def side(self) -> Side:
        """The cards are sorted, so that how a list is written has no effect on a seed's games."""
        skills = [slot for slot in self.decklist.main if slot.card and slot.card.is_skill]
        names = {slot.name for slot in self.decklist}
        return Side(
            main=_sorted(slot for slot in self.decklist.main if slot not in skills),
            extra=_sorted(self.decklist.extra),
            skill=facts_of(skills[0]) if skills else None,
            overrides={name: text for name, text in self.overrides.items() if name in names},
        )


def facts_of(slot: Slot) -> CardFacts:
    return slot.card.facts if slot.card else blank(f"Unknown card {slot.ref}")


def _sorted(slots: Iterable[Slot]) -> tuple[CardFacts, ...]:
    return tuple(sorted(map(facts_of, slots), key=lambda facts: (facts.name, facts.code)))


def has_cards(side: Side) -> bool:
    return bool(side.main or side.hand or side.monsters)


def cards_of(side: Side) -> tuple[CardFacts, ...]:
    skill = (side.skill,) if side.skill else ()
    return *side.main, *side.extra, *skill, *side.monsters, *side.hand


def write_side(side: Side) -> dict[str, Any]:
    """Each different card once, and each pile as places in that list."""
    places = {facts: place for place, facts in enumerate(dict.fromkeys(cards_of(side)))}
    return {
        "cards": list(map(write_facts, places)),
        **{pile: [places[facts] for facts in getattr(side, pile)] for pile in _PILES},
        "skill": places[side.skill] if side.skill else None,
        "overrides": dict(side.overrides),
    }


def read_side(stored: Mapping[str, Any]) -> Side:
    cards = list(map(read_facts, stored["cards"]))
    return Side(
        **{pile: tuple(cards[place] for place in stored[pile]) for pile in _PILES},
        skill=None if stored["skill"] is None else cards[stored["skill"]],
        overrides=stored["overrides"],
    )
