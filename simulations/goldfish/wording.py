"""Goals and lists of cards in words."""

from collections import Counter
from collections.abc import Iterable

from engine.goldfish import Goal


def goal_in_words(goal: Goal | None) -> str:
    if goal is None:
        return "Win, or else build the strongest board"
    parts = [
        goal.win and "win the duel",
        goal.damage and f"deal {goal.damage:,} damage",
        goal.field and f"control {listed(card.name for card in goal.field)}",
        goal.hand and f"hold {listed(card.name for card in goal.hand)}",
    ]
    sentence = ", and ".join(part for part in parts if isinstance(part, str))
    return sentence[0].upper() + sentence[1:]


def listed(names: Iterable[str]) -> str:
    """Joined by plus signs, since card names hold commas and the word "and"."""
    counted = Counter(names).items()
    return " + ".join(name if copies == 1 else f"{copies} × {name}" for name, copies in counted)
