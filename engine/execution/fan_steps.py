"""Alter Summons, Tokens from the Extra Deck, a Fusion Monster's parts, and ruined Terrain."""

from functools import partial

from engine.board import moves
from engine.board.agenda import choose_card, schedule, task
from engine.board.cards import Profile
from engine.board.events import next_moment, rule
from engine.board.nouns import counters_on
from engine.board.parts import lose_part
from engine.board.profiles import fits
from engine.board.queries import has
from engine.board.state import Scope, State
from engine.board.terrain import power_of
from engine.board.zones import slots_for
from engine.effects import steps
from engine.effects.fan_steps import AlterSummon, CallTokens, DestroyPart, Ripened, RuinTerrain
from engine.effects.nouns import Role
from engine.effects.script import EffectKind
from engine.effects.words import Cause, Manner, Method, Zone
from engine.execution.running import do_step, finish, perform, possible, report
from engine.execution.selecting import available, select
from engine.execution.summon_steps import complete
from engine.execution.summoning import arrive, may_special_summon
from engine.facts import Kind


@has.register
def _(trait: Ripened, state: State, scope: Scope, card: int, seen: Profile) -> bool:
    return counters_on(state, card, trait.counter) >= trait.least


def _bases(state: State, player: int, alter: int) -> list[int]:
    line = state.card(alter).script.summoning.materials
    if line is None:
        return []
    return [
        card
        for card in state.pile(player, Zone.MONSTER)
        if state.is_face_up(card)
        and not state.card(card).facts.is_token
        and fits(state, Scope(player, alter), card, line.parts[0].filter)
        and state.placed[card].slot in slots_for(state, player, alter, (card,))
    ]


def _can_alter(step: AlterSummon, state: State, scope: Scope, card: int) -> bool:
    facts = state.card(card).facts
    return (
        Kind.ALTER in facts.kinds
        and state.zone[card] is Zone.EXTRA
        and step.alteration in ("", facts.alteration)
        and bool(_bases(state, scope.player, card))
        and may_special_summon(state, scope.player, card, Method.ALTER, by=scope.card)
    )


@possible.register
def _(step: AlterSummon, state: State, scope: Scope) -> bool:
    return available(state, scope, step.cards, partial(_can_alter, step, state, scope))


@perform.register
def _(step: AlterSummon, state: State, scope: Scope) -> None:
    player = scope.player
    chosen = select(state, step.cards, partial(_can_alter, step, state, scope), "Alter Summon", 1)
    if not chosen:
        finish(state, ())
        return
    (alter,) = chosen
    prompt = f"Choose the monster that becomes {state.name(alter)}"
    base = choose_card(state, player, prompt, _bases(state, player, alter))
    was = state.placed[base]
    state.placed[base] = was._replace(materials=())
    moves.move(
        state,
        base,
        Zone.MATERIAL,
        Manner.MATERIAL,
        was_on_field=False,
        used_for=(Method.ALTER, alter),
    )
    next_moment(state)
    by_procedure = scope.effect is not None and scope.effect.kind is EffectKind.PROCEDURE
    schedule(
        state,
        task(arrive, player, alter, Method.ALTER, None, False, (was.slot,)),
        task(moves.stack, alter, (*was.materials, base)),
        *(() if by_procedure else (task(complete),)),
    )


def _as_tokens(step: CallTokens, state: State, scope: Scope) -> steps.SummonTokens | None:
    """No more can be out at once than there are cards to stand for them."""

    def held(zone: Zone) -> list[int]:
        cards = state.pile(scope.player, zone)
        return [c for c in cards if state.card(c).facts.is_token and state.name(c) == step.name]

    patterns = held(Zone.EXTRA)
    if len(patterns) - len(held(Zone.MONSTER)) < step.count:
        return None
    return steps.SummonTokens(state.card(patterns[0]).facts, step.count, step.position)


@possible.register
def _(step: CallTokens, state: State, scope: Scope) -> bool:
    tokens = _as_tokens(step, state, scope)
    return tokens is not None and possible(tokens, state, scope)


@perform.register
def _(step: CallTokens, state: State, scope: Scope) -> None:
    if tokens := _as_tokens(step, state, scope):
        perform(tokens, state, scope)
    else:
        finish(state, ())


def _is_monster(state: State, card: int) -> bool:
    return state.zone[card] is Zone.MONSTER


@possible.register
def _(step: DestroyPart, state: State, scope: Scope) -> bool:
    return available(state, scope, step.cards, partial(_is_monster, state))


@perform.register
def _(step: DestroyPart, state: State, scope: Scope) -> None:
    cards = select(state, step.cards, partial(_is_monster, state), "destroy a part of")
    whole = tuple(card for card in cards if state.placed[card].parts == 1)
    for card in cards:
        if card not in whole and not moves.survives(state, card, Cause.EFFECT, scope):
            lose_part(state, card)
            toll = moves.toll_of(state, card, scope.cause)
            moves.deal_destruction_damage(state, state.side[card], card, toll)
    finish(state, whole or cards)
    if whole:
        schedule(state, task(do_step, steps.Move(Role.AFFECTED, Zone.GRAVEYARD, Manner.DESTROY)))


def _power_sources(state: State) -> list[int]:
    terrains = (*state.pile(0, Zone.TERRAIN), *state.pile(1, Zone.TERRAIN))
    return [terrain for terrain in terrains if power_of(state, terrain)]


@possible.register
def _(step: RuinTerrain, state: State, scope: Scope) -> bool:
    return bool(_power_sources(state))


@perform.register
def _(step: RuinTerrain, state: State, scope: Scope) -> None:
    terrains = _power_sources(state)
    if terrains:
        terrain = choose_card(state, scope.player, "Choose a Terrain to ruin", terrains)
        rule(state, "{card} is ruined, and gives no bonus", state.side[terrain], terrain)
        state.upturned |= {terrain}
    report(state, bool(terrains))
