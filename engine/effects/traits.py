"""The rarer things that a filter can ask of a card."""

from dataclasses import dataclass
from enum import StrEnum

from engine.effects.conditions import On
from engine.effects.nouns import Filter, Role, Trait
from engine.effects.words import Zone, either, zones_in_words


class Mark(StrEnum):
    LEGEND = "that is a Legend Card"
    EQUAL_STATS = "whose ATK equals its DEF"
    ATK_CHANGED = "whose ATK is not its original ATK"
    ATK_RAISED = "whose ATK is above its original ATK"
    ATK_LOWERED = "whose ATK is below its original ATK"
    HAS_MATERIAL = "that has material"
    NORMAL_SUMMONABLE = "that can be Normal Summoned or Set"
    IN_EXTRA_MONSTER_ZONE = "in an Extra Monster Zone"
    IN_MAIN_MONSTER_ZONE = "in a Main Monster Zone"
    FROM_EXTRA_DECK = "Special Summoned from the Extra Deck"
    LINKED = "that is linked"
    CO_LINKED = "that is co-linked"
    POINTED_TO = "that this card points to"
    IN_LINKED_ZONE = "that a Link Monster points to"
    IN_COLUMN = "in this card's column"


@dataclass(frozen=True)
class Marked(Trait):
    mark: Mark
    follows_noun = True

    def __str__(self) -> str:
        return self.mark


@dataclass(frozen=True)
class Mentions(Trait):
    name: str
    as_material: bool = False
    follows_noun = True

    def __str__(self) -> str:
        return f'that mentions "{self.name}"{" as material" * self.as_material}'


@dataclass(frozen=True)
class Originally(Trait):
    """True of the card as it is printed."""

    filter: Filter
    follows_noun = True

    def __str__(self) -> str:
        return f"that is originally a {self.filter}"


@dataclass(frozen=True)
class ListsArchetype(Trait):
    archetype: str
    follows_noun = True

    def __str__(self) -> str:
        return f'that lists a "{self.archetype}" monster as material'


@dataclass(frozen=True)
class Holding(Trait):
    """Its own text places such counters on it."""

    counter: str
    follows_noun = True

    def __str__(self) -> str:
        return f"that can hold a {self.counter} Counter"


@dataclass(frozen=True)
class FaceUpIn(Trait):
    """Says nothing of a card that is anywhere else, as in "from your hand or face-up field"."""

    zones: tuple[Zone, ...]
    follows_noun = True

    def __str__(self) -> str:
        return f"(face-up, if in the {zones_in_words(self.zones)})"


@dataclass(frozen=True)
class EquippedWith(Trait):
    equip: Filter
    follows_noun = True

    def __str__(self) -> str:
        return f"equipped with a {self.equip}"


@dataclass(frozen=True)
class EquippedTo(Trait):
    host: Role | None = None
    follows_noun = True

    def __str__(self) -> str:
        return f"equipped to {self.host or 'a monster'}"


@dataclass(frozen=True)
class Bearing(Trait):
    counter: str
    follows_noun = True

    def __str__(self) -> str:
        return f"with a {self.counter} Counter"


@dataclass(frozen=True)
class Underwent(Trait):
    """Something happened to the card this turn, and it has not moved since."""

    patterns: tuple[On, ...]
    follows_noun = True

    def __str__(self) -> str:
        return f"(that {either(each.predicate for each in self.patterns)} this turn)"
