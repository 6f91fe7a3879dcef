"""Which keywords a monster has now, and the ones that pass effects by."""

from engine.board.state import Lingering, Scope, State
from engine.effects.statics import Modify
from engine.effects.words import Stat
from engine.facts import CardFacts, Category
from engine.keywords import Keyword, Printed


def keywords_of(state: State, card: int) -> tuple[Printed, ...]:
    """A Set monster shows none. One that hides keeps them."""
    placed = state.placed.get(card)
    is_dormant = placed is not None and not placed.face_up and not placed.hiding
    return () if is_dormant else state.card(card).keywords


def has_keyword(state: State, card: int, keyword: Keyword) -> bool:
    return any(each.keyword is keyword for each in keywords_of(state, card))


def is_printed_with(state: State, card: int, keyword: Keyword) -> bool:
    return any(each.keyword is keyword for each in state.card(card).keywords)


def amount_of(state: State, card: int, keyword: Keyword) -> int:
    """The keyword's X, or 0 without it."""
    amounts = (each.amount for each in keywords_of(state, card) if each.keyword is keyword)
    return max(amounts, default=0)


def is_labyrinth(facts: CardFacts) -> bool:
    return facts.category is Category.TERRAIN and "labyrinth" in facts.name.casefold()


def stands_above(state: State, card: int, by: Scope) -> bool:
    """Whether a god outranks the effect's source, or a Storm Guardian ignores it."""
    if 0 < amount_of(state, by.card, Keyword.DIVINE) < amount_of(state, card, Keyword.DIVINE):
        return True
    return has_keyword(state, card, Keyword.STORM_GUARDIAN) and is_labyrinth(
        state.card(by.card).facts
    )


def passed_to_parts(state: State) -> tuple[Lingering, ...]:
    """The lingering effects, with those aimed at a Gate Guardian's stats on its first part."""
    return tuple(
        entry._replace(card=state.placed[entry.card].materials[0])
        if _is_passed_on(state, entry)
        else entry
        for entry in state.lingering
    )


def _is_passed_on(state: State, entry: Lingering) -> bool:
    static, card = entry.static, entry.card
    return (
        isinstance(static, Modify)
        and static.stats[0] in (Stat.ATK, Stat.DEF)
        and any(card == target for target, _ in entry.scope.targets)
        and card in state.placed
        and bool(state.placed[card].materials)
        and has_keyword(state, card, Keyword.GATE_GUARDIAN)
    )
