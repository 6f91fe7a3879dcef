"""Fusion Monsters as the monsters that they are made of."""

from engine.board.events import rule
from engine.board.keywords import is_printed_with
from engine.board.state import State
from engine.facts import Kind
from engine.keywords import Keyword


def _parts_listed(state: State, card: int) -> int:
    printed = state.card(card)
    line = printed.script.summoning.materials
    if Kind.FUSION not in printed.facts.kinds or line is None:
        return 1
    return max(1, sum(part.least for part in line.parts))


def note_material(state: State, material: int, monster: int) -> None:
    """Before a material moves. Its monster arrives later, perhaps after a question."""
    if Kind.FUSION in state.card(monster).facts.kinds:
        placed = state.placed.get(material)
        parts = placed.parts if placed else _parts_listed(state, material)
        state.spend((Kind.FUSION, monster, material), parts)


def assemble(state: State, monster: int) -> tuple[int, ...]:
    """Count the parts of a monster that has arrived. Returns the cards that go beneath it."""
    if Kind.FUSION not in state.card(monster).facts.kinds:
        return ()
    used = {
        card: parts
        for card in range(len(state.zone))
        if (parts := state.spent.pop((Kind.FUSION, monster, card), 0))
    }
    parts = sum(used.values()) or _parts_listed(state, monster)
    if state.rules.fusions_in_parts:
        state.placed[monster] = state.placed[monster]._replace(parts=parts)
    if not is_printed_with(state, monster, Keyword.GATE_GUARDIAN):
        return ()
    return tuple(card for card in used if not state.card(card).facts.is_token)


def lose_part(state: State, monster: int) -> None:
    left = state.placed[monster].parts - 1
    state.placed[monster] = state.placed[monster]._replace(parts=left)
    rule(state, "{card} loses a part, and has {amount} left", state.side[monster], monster, left)
