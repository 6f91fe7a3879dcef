"""When a deck needs the sparring opponent, and what each opponent is said to do."""

from engine.duel import POLICY, SPARRING_POLICY, Side
from engine.rule_sets import RuleSet


def sparring_advice(rules: RuleSet) -> str | None:
    """Why the pages switch it on, under rules where they do."""
    if rules.direct_attacks:
        return None
    return (
        f"{rules.title} has no direct attacks, so a deck cannot win by battle unless the opponent "
        "has monsters."
    )


def policy_of(opponent: Side) -> str | None:
    """None for a second deck, and for an opponent with no cards."""
    has_own = bool(opponent.hand or opponent.monsters)
    if not opponent.sparring:
        return POLICY if has_own else None
    return f"{SPARRING_POLICY} With its other cards: {POLICY}" if has_own else SPARRING_POLICY
