"""What is printed on a card."""

from dataclasses import dataclass
from enum import StrEnum


class Game(StrEnum):
    """Rush Duel has cards of its own, even where a name is shared."""

    STANDARD = "standard"
    RUSH = "rush"


class Category(StrEnum):
    MONSTER = "Monster"
    SPELL = "Spell"
    TRAP = "Trap"
    SKILL = "Skill"


class Kind(StrEnum):
    """A word of a monster's type line, or the icon of a Spell or Trap."""

    NORMAL = "Normal"
    EFFECT = "Effect"
    RITUAL = "Ritual"
    FUSION = "Fusion"
    SYNCHRO = "Synchro"
    XYZ = "Xyz"
    LINK = "Link"
    PENDULUM = "Pendulum"
    MAXIMUM = "Maximum"
    TOKEN = "Token"
    TUNER = "Tuner"
    FLIP = "Flip"
    GEMINI = "Gemini"
    SPIRIT = "Spirit"
    TOON = "Toon"
    UNION = "Union"
    CONTINUOUS = "Continuous"
    COUNTER = "Counter"
    EQUIP = "Equip"
    FIELD = "Field"
    QUICK_PLAY = "Quick-Play"


class Arrow(StrEnum):
    UP_LEFT = "↖"
    UP = "↑"
    UP_RIGHT = "↗"
    LEFT = "←"
    RIGHT = "→"
    DOWN_LEFT = "↙"
    DOWN = "↓"
    DOWN_RIGHT = "↘"


EXTRA_DECK_KINDS = frozenset({Kind.FUSION, Kind.SYNCHRO, Kind.XYZ, Kind.LINK})


@dataclass(frozen=True, slots=True, kw_only=True)
class CardFacts:
    """One card, in English. A number that the card lacks, or prints as "?", is None."""

    name: str
    category: Category
    code: int = 0
    game: Game = Game.STANDARD
    kinds: frozenset[Kind] = frozenset()
    attribute: str = ""
    race: str = ""
    """The monster's Type, such as "Dragon"."""
    level: int | None = None
    rank: int | None = None
    arrows: frozenset[Arrow] = frozenset()
    scale: int | None = None
    atk: int | None = None
    defense: int | None = None
    maximum_atk: int | None = None
    legend: bool = False
    archetypes: tuple[str, ...] = ()
    """The archetypes and series that the catalogue files the card under."""
    treated_as: str = ""
    """The name that the card always counts as, when that is not its own."""
    text: str = ""
    """The text box: flavour text on a Normal Monster, the Effect field on a Rush card."""
    pendulum_text: str = ""
    materials: str = ""
    """The materials line. Outside Rush Duel it also opens `text`."""
    summoning_condition: str = ""
    requirement: str = ""
    """A Rush card's Requirement field, or how a Skill is activated."""
    effect_types: tuple[str, ...] = ()
    """A Rush effect's labels: "Continuous" or "Multi-Choice"."""

    @property
    def is_monster(self) -> bool:
        return self.category is Category.MONSTER

    @property
    def is_token(self) -> bool:
        return Kind.TOKEN in self.kinds

    @property
    def link_rating(self) -> int | None:
        return len(self.arrows) if Kind.LINK in self.kinds else None

    @property
    def is_extra_deck(self) -> bool:
        """Where the card's own game keeps it. A format may place it elsewhere."""
        if not self.is_monster:
            return False
        if self.game is Game.RUSH and Kind.RITUAL in self.kinds:
            return True
        return not self.kinds.isdisjoint(EXTRA_DECK_KINDS)

    @property
    def type_line(self) -> str:
        """Such as "Dragon / Synchro / Effect" or "Quick-Play Spell"."""
        if not self.is_monster:
            return " ".join([*sorted(self.kinds), self.category])
        last = (Kind.NORMAL, Kind.EFFECT)
        kinds = [kind for kind in Kind if kind in self.kinds]
        return " / ".join(filter(None, [self.race, *sorted(kinds, key=last.__contains__)]))
