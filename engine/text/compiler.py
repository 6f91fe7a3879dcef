"""From a card's text to its script."""

from engine.effects.script import Reading, Script, Status, Summoning
from engine.facts import CardFacts, Category, Kind


def compile_card(facts: CardFacts, override: str | None = None) -> Script:
    flavour = facts.is_monster and not facts.kinds.isdisjoint({Kind.NORMAL, Kind.TOKEN})
    texts = [facts.pendulum_text, "" if flavour else override or facts.text]
    readings = [Reading(text, Status.UNSUPPORTED, "Not understood.") for text in texts if text]
    if facts.category is Category.SKILL and not readings:
        readings = [Reading("", Status.UNSUPPORTED, "This card is not modelled.")]
    summoning = Summoning(normal=flavour, special=flavour)
    return Script(readings=tuple(readings), summoning=summoning)
