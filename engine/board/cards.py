"""Cards as a duel holds them."""

from typing import NamedTuple

from engine.effects.conditions import Happened, On
from engine.effects.flow import Enforced
from engine.effects.inherent import Alias, Inherent
from engine.effects.memory import Recollection
from engine.effects.nouns import Role
from engine.effects.script import Effect, EffectKind, Script
from engine.effects.statics import (
    Ability,
    BanishedInstead,
    SetsAsSpell,
    Unaffected,
    Victory,
)
from engine.effects.traits import Underwent
from engine.effects.trees import parts_of
from engine.effects.words import Aspect, Happening, Stat, Zone
from engine.facts import CardFacts, Category, Kind
from engine.keywords import Keyword, read_keyword


class Profile(NamedTuple):
    """What a card counts as at the moment. A stat that it lacks is None."""

    name: str
    categories: tuple[Category, ...]
    kinds: frozenset[Kind]
    race: str = ""
    attribute: str = ""
    atk: int | None = None
    defense: int | None = None
    level: int | None = None
    rank: int | None = None
    link: int | None = None
    scale: int | None = None

    @classmethod
    def printed(cls, facts: CardFacts) -> "Profile":
        kinds = facts.kinds | {Kind.NORMAL} if facts.is_token else facts.kinds
        return cls(
            facts.treated_as or facts.name,
            (facts.category,),
            kinds,
            facts.race,
            facts.attribute,
            facts.atk,
            facts.defense,
            facts.level,
            facts.rank,
            facts.link_rating,
            facts.scale,
        )

    def stat(self, stat: Stat) -> int | None:
        value: int | None = getattr(self, PROFILE_FIELDS[stat])
        return value

    def aspect(self, aspect: Aspect | Stat) -> object:
        return getattr(self, PROFILE_FIELDS[aspect])


PROFILE_FIELDS: dict[Aspect | Stat, str] = {
    Aspect.NAME: "name",
    Aspect.RACE: "race",
    Aspect.ATTRIBUTE: "attribute",
    Stat.ATK: "atk",
    Stat.DEF: "defense",
    Stat.LEVEL: "level",
    Stat.RANK: "rank",
    Stat.LINK: "link",
    Stat.SCALE: "scale",
}


class Usable(NamedTuple):
    """An effect that a player may choose to activate."""

    option: int
    effect: Effect
    answers: frozenset[Happening]
    """If there are any, one of them must have just happened."""


_BY_CHOICE = (EffectKind.CARD, EffectKind.IGNITION, EffectKind.QUICK)


def usable_from(zone: Zone, effects: tuple[Effect, ...]) -> tuple[Usable, ...]:
    return tuple(
        Usable(option, effect, frozenset(on.happening for on in effect.triggers))
        for option, effect in enumerate(effects)
        if zone in effect.zones and effect.kind in _BY_CHOICE
    )


class Card:
    """A printed card with its script, sorted for quick look-up. Copies share one of these."""

    def __init__(self, facts: CardFacts, script: Script, *, in_extra_deck: bool = False) -> None:
        """`in_extra_deck` keeps a card there that its own game would not."""
        self.facts = facts
        self.script = script
        self.belongs_in_extra = in_extra_deck or facts.is_extra_deck
        self.keywords = tuple(map(read_keyword, facts.keywords))
        self.printed = Profile.printed(facts)
        standing = self._of_kind(EffectKind.CONTINUOUS)
        self.continuous = tuple(
            effect
            for effect in standing
            if not all(isinstance(s, Inherent) for s in effect.statics)
        )
        self.inherent = tuple(
            (s, effect.condition)
            for effect in standing
            for s in effect.statics
            if isinstance(s, Inherent)
        )
        self.aliases = {
            zone: s.name for s, _ in self.inherent if isinstance(s, Alias) for zone in s.zones
        }
        self.usable = {zone: found for zone in Zone if (found := usable_from(zone, script.effects))}
        self.statics = frozenset(
            type(static)
            for effect in (*self.continuous, *script.granted)
            for static in effect.statics
        )
        """The kinds that its Continuous Effects have, with those that it grants."""
        self.triggered = self._of_kind(EffectKind.TRIGGER)
        self.procedures = self._of_kind(EffectKind.PROCEDURE)
        self.is_fast = any(effect.speed > 1 for effect in script.effects)
        self.granted_continuous = tuple(e for e in script.granted if e.statics)
        parts = list(parts_of((script.effects, script.granted)))
        self.enforces = any(isinstance(part, Enforced) for part in parts)
        self.banishes_instead = any(isinstance(part, BanishedInstead) for part in parts)
        self.compels = any(part is Ability.MUST_ATTACK for part in parts)
        self.sets_as_spell = any(isinstance(part, SetsAsSpell) for part in parts)
        self.can_win = any(isinstance(part, Victory) for part in parts)
        self.gives_immunity = any(isinstance(part, Unaffected) for part in parts) or any(
            each.keyword in (Keyword.DIVINE, Keyword.STORM_GUARDIAN) for each in self.keywords
        )
        self.watches = frozenset(part.happening for part in parts if isinstance(part, On))
        self.memorises = frozenset(
            h for p in parts if isinstance(p, Recollection) for h in p.happenings
        )
        self.watches |= self.memorises
        self.timings = frozenset(d for part in parts if isinstance(part, On) for d in part.details)
        past = [on for p in parts if isinstance(p, Happened | Underwent) for on in p.patterns]
        self.remembers = frozenset(on.happening for on in past if on.subject is Role.THIS)
        """What it asks only about itself, which the history need not keep for other cards."""
        recalled = {on.happening for on in past if on.subject is not Role.THIS}
        if any(effect.oaths for effect in script.effects):
            recalled |= {Happening.SUMMON, Happening.SET, Happening.ATTACK, Happening.ACTIVATE}
        self.recalls = frozenset(recalled)

    def _of_kind(self, kind: EffectKind) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.script.effects if effect.kind is kind)

    def __repr__(self) -> str:
        return f"Card({self.facts.name!r})"
