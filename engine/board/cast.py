"""The cards of one duel, indexed for the rules that look for them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.board.cards import Card
from engine.effects.nouns import Role
from engine.effects.script import Effect
from engine.effects.statics import Static
from engine.effects.words import Happening
from engine.facts import Kind


class Listener(NamedTuple):
    """A Trigger Effect that waits for some kind of event."""

    card: int
    effect: Effect
    only_its_own: bool


@dataclass(frozen=True, slots=True, eq=False)
class Cast:
    """Every copy in a duel, by number, indexed so that a rule no card uses costs nothing."""

    cards: tuple[Card, ...]
    owners: tuple[int, ...]
    weights: tuple[int, ...]
    """Equal for equal copies, and such that a pile's sum tells what is in it."""
    fast: tuple[int, ...]
    listeners: tuple[int, ...]
    winners: tuple[int, ...]
    watched: frozenset[Happening]
    timings: frozenset[str]
    recalled: frozenset[Happening]
    has_continuous: bool
    has_immunity: bool
    has_links: bool
    has_keywords: bool
    has_terrain: bool
    has_enforcers: bool
    banishes_instead: bool
    compels_attacks: bool
    heirs: tuple[int, ...]
    """The Xyz Monsters, if any card grants effects as their material."""
    _listening: dict[Happening, tuple[Listener, ...]] = field(default_factory=dict)
    _printed_with: dict[type[Static], frozenset[int]] = field(default_factory=dict)
    _plus: dict[tuple[Card, int], "Cast"] = field(default_factory=dict)

    @classmethod
    def of(cls, cards: tuple[Card, ...], owners: tuple[int, ...]) -> "Cast":
        bits = len(cards).bit_length()
        weights = {card: 1 << bits * n for n, card in enumerate(dict.fromkeys(cards))}
        granted = [effect for card in weights for effect in card.script.granted]
        heirs = tuple(n for n, card in enumerate(cards) if granted and Kind.XYZ in card.facts.kinds)
        hastened = heirs if any(effect.speed > 1 for effect in granted) else ()
        terrains = [card for card in weights if card.facts.terrain]
        if any(terrain.is_fast for terrain in terrains):
            hastened = tuple(n for n, card in enumerate(cards) if card.facts.is_monster)
        return cls(
            cards,
            owners,
            weights=tuple(weights[card] for card in cards),
            fast=tuple(n for n, card in enumerate(cards) if card.is_fast or n in hastened),
            listeners=tuple(n for n, card in enumerate(cards) if card.triggered),
            winners=tuple(n for n, card in enumerate(cards) if card.can_win),
            watched=frozenset().union(*(card.watches | card.remembers for card in weights)),
            timings=frozenset().union(*(card.timings for card in weights)),
            recalled=frozenset().union(*(card.recalls for card in weights)),
            has_continuous=any(card.continuous or card.granted_continuous for card in weights),
            has_immunity=any(card.gives_immunity for card in weights),
            has_enforcers=any(card.enforces for card in weights),
            banishes_instead=any(card.banishes_instead for card in weights),
            compels_attacks=any(card.compels for card in weights),
            heirs=heirs,
            has_keywords=any(card.keywords for card in weights),
            has_terrain=bool(terrains),
            has_links=any(card.facts.arrows for card in weights),
        )

    def listening_for(self, happening: Happening) -> tuple[Listener, ...]:
        if (found := self._listening.get(happening)) is None:
            found = self._listening[happening] = tuple(
                Listener(card, effect, all(subject is Role.THIS for subject in subjects))
                for card in self.listeners
                for effect in self.cards[card].triggered
                if (subjects := [on.subject for on in effect.triggers if on.happening is happening])
            )
        return found

    def printed_with(self, kind: type[Static]) -> frozenset[int]:
        """The cards whose Continuous Effects, own or granted, have a static of this kind."""
        if (found := self._printed_with.get(kind)) is None:
            found = self._printed_with[kind] = frozenset(
                n
                for n, card in enumerate(self.cards)
                for each in card.statics
                if issubclass(each, kind)
            )
        return found

    def plus(self, card: Card, owner: int) -> "Cast":
        """With one more card. A search makes the same Token in many of its lines."""
        if (cast := self._plus.get((card, owner))) is None:
            cast = self._plus[card, owner] = Cast.of((*self.cards, card), (*self.owners, owner))
        return cast
