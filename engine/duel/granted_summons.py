"""The step that Normal Summons, which needs the rules for Tributes."""

from functools import partial

from engine.board import moves
from engine.board.agenda import schedule, task
from engine.board.state import Scope, State
from engine.duel.summons import tribute_ways
from engine.effects import placing
from engine.effects.words import Manner, Method, Position, Zone
from engine.execution.materials import Recipe
from engine.execution.running import perform, possible
from engine.execution.selecting import available, select
from engine.execution.summon_steps import complete
from engine.execution.summoning import arrive, may_control, own_method


def _recipes(state: State, player: int, card: int) -> list[Recipe | None]:
    """The ways to Normal Summon a card at full strength. None is a way with no Tributes."""
    printed = state.card(card)
    is_ordinary = printed.facts.is_monster and not own_method(printed.facts)
    if not (is_ordinary and printed.script.summoning.normal and state.zone[card] is Zone.HAND):
        return []
    ways = tribute_ways(state, player, card, face_up=True)
    return [recipe for way, recipe in ways if way.atk is None]


def _can_summon(state: State, player: int, card: int) -> bool:
    return may_control(state, player, card) and bool(_recipes(state, player, card))


@possible.register
def _(step: placing.NormalSummon, state: State, scope: Scope) -> bool:
    return available(state, scope, step.cards, partial(_can_summon, state, scope.player))


@perform.register
def _(step: placing.NormalSummon, state: State, scope: Scope) -> None:
    player = scope.player
    cards = select(state, step.cards, partial(_can_summon, state, player), "Normal Summon", 1)
    arrivals = []
    for card in cards:
        recipe = _recipes(state, player, card)[-1]
        prompt = f"Choose Tributes for {state.name(card)}"
        tributes = recipe.choose(state, player, prompt) if recipe else ()
        for each in tributes:
            moves.move(state, each, Zone.GRAVEYARD, Manner.TRIBUTE, used_for=(Method.TRIBUTE, card))
        method = Method.TRIBUTE if tributes else Method.NORMAL
        arrivals.append(task(arrive, player, card, method, Position.ATTACK))
    schedule(state, *arrivals, task(complete))
