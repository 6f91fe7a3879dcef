"""The rules that differ between formats and eras, as values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.errors import InputError
from engine.facts import CardFacts, Kind
from engine.house_rules import AMENDMENTS, TERRAIN_DIE, TRUCES, Amendment
from engine.settings import SETTINGS


class PendulumZones(StrEnum):
    NONE = "none"
    SEPARATE = "separate"
    """Two zones of their own, beside the Spell & Trap Zones."""
    OUTER = "outer"
    """The leftmost and rightmost Spell & Trap Zones."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleSet:
    """Everything that a duel asks about its format. The defaults are today's Master Rules."""

    name: str
    title: str
    life_points: int = 8000
    opening_hand: int = 5
    first_turn_draw: bool = False
    draw_up_to: int | None = None
    """The Draw Phase fills the hand to this size, and always draws at least one card."""
    hand_limit: int | None = 6
    zones: int = 5
    """Main Monster Zones, and Spell & Trap Zones, on each side."""
    extra_monster_zones: bool = True
    needs_linked_zone: frozenset[Kind] = frozenset({Kind.LINK, Kind.PENDULUM})
    """What leaves the Extra Deck only for an Extra Monster Zone or a zone that a Link points to."""
    pendulum_zones: PendulumZones = PendulumZones.OUTER
    standby_phase: bool = True
    main_phase_2: bool = True
    normal_summons: int | None = 1
    """Normal Summons and Sets a turn; None is no limit."""
    tribute_levels: tuple[int, ...] = (5, 7)
    """A Normal Summon or Set takes one Tribute for each of these that the Level reaches."""
    one_field_spell: bool = False
    """Only one Field Spell is face-up between both players."""
    trap_monsters_keep_zone: bool = False
    """A Trap Monster also holds on to its Spell & Trap Zone."""
    chains: bool = True
    """Without chains, one Trap answers a timing and nothing answers the Trap."""
    effects_once_per_turn: bool = False
    """Every effect of a card on the field is once per turn, whatever its text."""
    maximum_summons: bool = False
    skills: bool = False
    direct_attacks: bool = True
    attackers: int | None = None
    """How many monsters may attack in a turn; None is all."""
    destruction_damage: bool = False
    """A monster that an effect destroys deals half its ATK to its controller."""
    deflected_attacks: bool = False
    """An attack that the defender's effect turns back counts as the defender's own."""
    equips_are_monsters: bool = False
    """A monster that is equipped to another can still be a cost or a material."""
    fusions_in_parts: bool = False
    """An attack on a Fusion Monster destroys one of its parts at a time."""
    open_extra_deck: bool = False
    """Any monster or Token that a format keeps in the Extra Deck is Summoned from there."""
    named_rituals: bool = False
    """A Ritual Monster answers only to the card that it names, which cannot be negated."""
    ritual_tribute_atk: int | None = None
    """A Ritual takes one monster of its Type with this much ATK, in place of Levels."""
    fast_spells: frozenset[Kind] = frozenset()
    """The Spells that have Spell Speed 2, besides Quick-Play Spells."""
    traps_spring: bool = False
    """A Trap with a condition activates by itself when the condition is met."""
    counter_rules: bool = False
    """Water, Rust, Poison, Illusion, Reveal, Labyrinth and Petrify Counters act by themselves."""
    idle_gap: int | None = None
    """A player loses with more Idle Counters than this above the other's. None gives out none."""
    idle_first_defense: bool = False
    """A player who defends on their first turn gains no Idle Counter."""
    idle_truces: tuple[str, ...] = ()
    """While a card of one of these names is face-up, nobody gains an Idle Counter."""
    terrain: bool = False
    terrain_die: tuple[CardFacts, ...] = ()
    """With no Unique Terrain, each zone's Terrain is rolled from these."""
    terrain_bonus: int = 0
    """For a Terrain that states none."""
    terrain_ruin: bool = False
    """What can destroy a Field Spell can ruin a Terrain instead."""
    symbols: bool = False
    evasion: int = 0
    """The percentage of even battles that a Flying monster survives."""
    alignment_chart: tuple[str, ...] = ()
    """Pairs such as "WATER > FIRE": in a battle of the two, the second loses ATK."""
    alignment_penalty: int = 300
    amendments: tuple[Amendment, ...] = ()
    draw_or_attack: bool = False
    """The draw for the turn is optional, and a player who takes it cannot attack."""
    must_place_wall: bool = False
    """A player with no monster cannot end the turn while they could play one."""
    must_block: bool = False
    """A player who faces more attackers than they have monsters, with no Set Trap, loses."""
    rulebooks: tuple[str, ...] = ()
    """The parts of `readings.toml` that explain it."""
    adjustable: tuple[str, ...] = ()
    """The values above that a format may set."""

    @property
    def settings(self) -> dict[str, Any]:
        """Each adjustable value. With the name, it is enough to get these rules back."""
        return {key: getattr(self, key) for key in self.adjustable}


_MASTER = RuleSet(name="master", title="Master Rules")
_MASTER_2017 = replace(
    _MASTER,
    name="master-2017",
    title="Master Rules of 2017",
    needs_linked_zone=frozenset({Kind.LINK, Kind.PENDULUM, Kind.FUSION, Kind.SYNCHRO, Kind.XYZ}),
    trap_monsters_keep_zone=True,
)
_MASTER_2014 = replace(
    _MASTER_2017,
    name="master-2014",
    title="Master Rules of 2014",
    extra_monster_zones=False,
    needs_linked_zone=frozenset(),
    pendulum_zones=PendulumZones.SEPARATE,
)
_CLASSIC = replace(
    _MASTER_2014,
    name="classic",
    title="Rules before 2014",
    first_turn_draw=True,
    pendulum_zones=PendulumZones.NONE,
    one_field_spell=True,
)
_GENESYS = replace(
    _MASTER,
    name="genesys",
    title="Genesys",
    extra_monster_zones=False,
    needs_linked_zone=frozenset(),
    pendulum_zones=PendulumZones.NONE,
)
_SPEED = replace(
    _GENESYS,
    name="speed",
    title="Speed Duel",
    life_points=4000,
    opening_hand=4,
    zones=3,
    main_phase_2=False,
    skills=True,
)
_DUEL_LINKS = replace(
    _MASTER,
    name="duel-links",
    title="Duel Links",
    life_points=4000,
    opening_hand=4,
    zones=3,
    main_phase_2=False,
    skills=True,
)
_RUSH = replace(
    _GENESYS,
    name="rush",
    title="Rush Duel",
    opening_hand=4,
    first_turn_draw=True,
    draw_up_to=5,
    hand_limit=None,
    zones=3,
    standby_phase=False,
    main_phase_2=False,
    normal_summons=None,
    chains=False,
    effects_once_per_turn=True,
    maximum_summons=True,
)
_KINGDOM = replace(
    _MASTER,
    name="duelist-kingdom",
    title="Duelist Kingdom",
    life_points=2000,
    # Every monster stands on one of ten Terrains, so there is no other zone for it.
    extra_monster_zones=False,
    needs_linked_zone=frozenset(),
    tribute_levels=(),
    direct_attacks=False,
    attackers=1,
    destruction_damage=True,
    deflected_attacks=True,
    equips_are_monsters=True,
    fusions_in_parts=True,
    open_extra_deck=True,
    named_rituals=True,
    fast_spells=frozenset({Kind.NORMAL, Kind.EQUIP}),
    traps_spring=True,
    counter_rules=True,
    idle_gap=5,
    terrain=True,
    terrain_bonus=300,
    symbols=True,
    rulebooks=("duelist-kingdom",),
    adjustable=("terrain_bonus", "symbols"),
)
_KINGDOM_HOUSE = replace(
    _KINGDOM,
    name="duelist-kingdom-house",
    title="Duelist Kingdom with house rules",
    ritual_tribute_atk=2000,
    idle_first_defense=True,
    idle_truces=TRUCES,
    terrain_die=TERRAIN_DIE,
    terrain_ruin=True,
    evasion=35,
    amendments=AMENDMENTS,
    rulebooks=("duelist-kingdom", "house"),
    adjustable=tuple(SETTINGS),
)

RULE_SETS: dict[str, RuleSet] = {
    rules.name: rules
    for rules in (
        _MASTER,
        _MASTER_2017,
        _MASTER_2014,
        _CLASSIC,
        _GENESYS,
        _SPEED,
        _DUEL_LINKS,
        _RUSH,
        _KINGDOM,
        _KINGDOM_HOUSE,
    )
}


def rule_set(name: str, settings: Mapping[str, object] | None = None) -> RuleSet:
    """The built-in rule set of that name, with any of its adjustable values changed."""
    if name not in RULE_SETS:
        raise InputError(
            f"There is no rule set called {name!r}. Choose from {', '.join(RULE_SETS)}.",
            field="rule_set",
        )
    rules = RULE_SETS[name]
    if not settings:
        return rules
    for key in settings:
        if key not in rules.adjustable:
            known = ", ".join(rules.adjustable) or "none"
            message = f"{rules.title} has no setting called {key!r}. Its settings: {known}."
            raise InputError(message, field="settings")
    return replace(rules, **{key: SETTINGS[key].checked(value) for key, value in settings.items()})
