"""The rules that differ between formats and eras, as values."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.errors import InputError
from engine.facts import Kind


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
    )
}


def rule_set(name: str) -> RuleSet:
    """The built-in rule set of that name."""
    if name not in RULE_SETS:
        raise InputError(
            f"There is no rule set called {name!r}. Choose from {', '.join(RULE_SETS)}.",
            field="rule_set",
        )
    return RULE_SETS[name]
