"""Which keywords a monster has now, and the ones that pass effects by."""

from engine.board.state import Scope, State
from engine.effects.statics import Modify, Static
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


def bearer_of(state: State, by: Scope, change: Static, card: int) -> int:
    """The card that takes a change: for ATK or DEF aimed at a Gate Guardian, its first material."""
    is_passed_on = (
        state.cast.has_keywords
        and isinstance(change, Modify)
        and change.stats[0] in (Stat.ATK, Stat.DEF)
        and card in state.placed
        and has_keyword(state, card, Keyword.GATE_GUARDIAN)
        and any(card == target for target, _ in by.targets)
    )
    return (*state.placed[card].materials, card)[0] if is_passed_on else card
