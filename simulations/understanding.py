"""A stored card keeps how it was read, so that a growing grammar changes no stored game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cards.summary import read_facts, write_facts
from engine.duel.adapting import Adaptation, load_card
from engine.facts import CardFacts, Understanding
from engine.rule_sets import RuleSet
from engine.text.rewording import FIELDS
from simulations.first_release import understood_at_first


def afresh(facts: CardFacts) -> CardFacts:
    """The card as today's grammar is free to read it."""
    return replace(facts, understood=None, layout=tuple(map(afresh, facts.layout)))


def _today(facts: CardFacts, override: str | None, rules: RuleSet) -> Understanding:
    return load_card(afresh(facts), override, Adaptation.of(rules), False).script.understood


def is_held_back(facts: CardFacts, override: str | None, rules: RuleSet) -> bool:
    """Whether today's grammar would understand more of it than it is allowed to."""
    if not facts.understood or not facts.understood.unread:
        return False
    return len(_today(facts, override, rules).unread) < len(facts.understood.unread)


def write_card(facts: CardFacts, override: str | None, rules: RuleSet) -> dict[str, Any]:
    understood = facts.understood or _today(facts, override, rules)
    stored = write_facts(afresh(facts))
    stored["understood"] = {"wording": dict(understood.wording), "unread": list(understood.unread)}
    if facts.layout:
        stored["layout"] = [write_card(terrain, None, rules) for terrain in facts.layout]
    return stored


def read_card(stored: Mapping[str, Any], override: str | None = None) -> CardFacts:
    facts = read_facts({key: stored[key] for key in stored.keys() - {"understood", "layout"}})
    if "understood" not in stored:
        return replace(facts, understood=understood_at_first(facts, override))
    wording, unread = stored["understood"]["wording"], stored["understood"]["unread"]
    # PostgreSQL keeps no order among an object's keys.
    fields = tuple((field, wording[field]) for field in FIELDS if field in wording)
    return replace(
        facts,
        understood=Understanding(fields, tuple(unread)),
        layout=tuple(map(read_card, stored.get("layout", ()))),
    )
