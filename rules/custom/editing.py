"""A format as its editor shows it."""

from typing import Any

from banlists.finding import Viewer, lists_of
from banlists.series import SERIES
from cards.catalogue import Catalogue
from cards.decklist import CardRef, Section
from engine.facts import Category, Game, Kind
from engine.rule_sets import RULE_SETS
from rules.formats.definitions import write_terms
from rules.formats.selections import MEASURES, look_up
from rules.formats.terms import Format
from rules.pool import REGION_NAMES
from rules.text_classes import TEXT_CLASSES

_HOLD_CARDS = {"cards", "card", "whitelist", "overruled"}


def editable(format_: Format, catalogue: Catalogue) -> dict[str, Any]:
    """Its definition with names in place of codes, wherever the name means that very card."""
    game = format_.terms.game

    def named(ref: CardRef) -> CardRef:
        card = look_up(ref, catalogue, game)
        return card.name if card and catalogue.by_name(card.name, game=game) is card else ref

    def with_names(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: with_names(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [with_names(inner, key) for inner in value]
        return named(value) if key in _HOLD_CARDS else value

    return {
        "name": format_.name,
        "summary": format_.summary,
        "fixed_day": format_.fixed_day,
        "terms": with_names(write_terms(format_.terms)),
    }


def choices(user: Viewer) -> dict[str, dict[str, str]]:
    """The options of each of the editor's menus, from value to label."""
    return {
        "games": {Game.STANDARD: "TCG and OCG cards", Game.RUSH: "Rush Duel cards"},
        "rule_sets": {name: rules.title for name, rules in RULE_SETS.items()},
        "regions": {region: name.removeprefix("the ") for region, name in REGION_NAMES.items()},
        "series": {"": "None"} | {slug: series.name for slug, series in SERIES.items()},
        "own_lists": {"": "None"} | {row.key.hex: row.title for row in lists_of(user)[:100]},
        "sections": {section: section.capitalize() for section in Section},
        "categories": {category: category for category in Category},
        "kinds": {kind: kind for kind in Kind if kind is not Kind.TOKEN},
        "measures": MEASURES,
        "text_classes": {"": "Any text"}
        | {name: f"Cards {text_class.phrase}" for name, text_class in TEXT_CLASSES.items()},
    }
