"""What a format's page says of its rule set: the settings, our readings, and the keywords."""

from typing import Any

from engine.keywords import Keyword
from engine.readings import readings
from engine.rule_sets import RuleSet, rule_set
from engine.settings import SETTINGS
from rules.fan_cards import has_fan_cards


def settings_of(rules: RuleSet) -> list[dict[str, Any]]:
    defaults = rule_set(rules.name).settings
    return [
        {
            "key": key,
            "label": SETTINGS[key].label,
            "takes": SETTINGS[key].takes,
            "meaning": SETTINGS[key].meaning,
            "value": value,
            "default": defaults[key],
        }
        for key, value in rules.settings.items()
    ]


def play_notes(rules: RuleSet) -> dict[str, list[dict[str, Any]]]:
    keywords = Keyword if has_fan_cards(rules) else ()
    return {
        "settings": settings_of(rules),
        "play_readings": [{"rule": each.rule, "text": each.text} for each in readings(rules)],
        "glossary": [{"keyword": each.value, "meaning": each.meaning} for each in keywords],
    }
