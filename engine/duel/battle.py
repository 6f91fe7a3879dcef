"""Attacks, replays and the Damage Step."""

from collections.abc import Hashable

from engine.board import moves
from engine.board.actions import Action, Question, Verb
from engine.board.agenda import ask, schedule, task
from engine.board.events import emit, rule
from engine.board.profiles import abilities, is_locked, profile, statics_on
from engine.board.state import NO_CARD, Battle, Event, State
from engine.duel.chains import settle
from engine.duel.defences import is_warded, open_to_attack, outlasts, protector_for
from engine.effects.conditions import ATTACKING, DEFENDING, DIRECTLY
from engine.effects.nouns import Role
from engine.effects.statics import Ability, Attacks, Deed
from engine.effects.words import (
    DAMAGE_STEP,
    BattleStep,
    Cause,
    Happening,
    Manner,
    Position,
    Zone,
)
from engine.execution.rescues import rescue_from_battle

_DIRECT = Action(Verb.DIRECT)
_CALL_OFF = Action(Verb.NO)


def _targets(state: State, attacker: int, made: int) -> tuple[Action, ...]:
    """What a monster that has already made some attacks can attack next."""
    has, player = abilities(state, attacker), state.turn_player
    anywhere = on_monsters = 1 + (Ability.SECOND_ATTACK in has)
    for more, _ in statics_on(state, attacker, Attacks) if made else ():
        if not more.only_on_monsters:
            anywhere = max(anywhere, more.times)
        elif _record(state, attacker, None) not in state.spent:
            on_monsters = max(on_monsters, more.times)
    sweeps = Ability.ATTACKS_ALL in has and _record(state, attacker, None) not in state.spent
    monsters = state.pile(1 - player, Zone.MONSTER)
    exposed = open_to_attack(state, attacker, monsters) if state.cast.has_keywords else monsters
    targets = tuple(
        Action(Verb.CHOOSE, card)
        for card in sorted(exposed)
        if Ability.CANNOT_BE_ATTACKED not in abilities(state, card)
        and (
            made < max(anywhere, on_monsters)
            or (sweeps and _record(state, attacker, card) not in state.spent)
        )
    )
    open_path = not monsters or Ability.DIRECT_ATTACK in has
    direct = (
        open_path
        and state.rules.direct_attacks
        and made < anywhere
        and Ability.CANNOT_ATTACK_DIRECTLY not in has
        and not is_locked(state, player, Deed.ATTACK_DIRECTLY, attacker)
    )
    return targets + (_DIRECT,) * direct


def _record(state: State, attacker: int, target: int | None) -> Hashable:
    """The key under which a turn remembers who attacked whom."""
    return (Deed.ATTACK, state.mention((attacker,) if target is None else (attacker, target)))


def _counts_its_targets(state: State, attacker: int) -> bool:
    return Ability.ATTACKS_ALL in abilities(state, attacker) or any(
        statics_on(state, attacker, Attacks)
    )


def _is_poised(state: State, card: int) -> bool:
    position = state.placed[card].position
    return position is Position.ATTACK or (
        position is Position.DEFENSE and Ability.ATTACKS_IN_DEFENSE in abilities(state, card)
    )


def _power(state: State, attacker: int) -> int:
    seen, defending = profile(state, attacker), state.placed[attacker].position is Position.DEFENSE
    with_def = defending and Ability.STRIKES_WITH_DEF in abilities(state, attacker)
    return (seen.defense if with_def else seen.atk) or 0


def can_attack(state: State, card: int) -> bool:
    placed = state.placed[card]
    if not _is_poised(state, card) or Deed.ATTACK in state.spent:
        return False
    return (
        Ability.CANNOT_ATTACK not in abilities(state, card)
        and not is_locked(state, state.turn_player, Deed.ATTACK, card)
        and not _is_one_too_many(state, card)
        and bool(_targets(state, card, placed.attacks))
    )


def _is_one_too_many(state: State, card: int) -> bool:
    limit, made = state.rules.attackers, state.placed[card].attacks
    if limit is not None and not made and state.spent.get(Role.ATTACKER, 0) >= limit:
        return True
    others = state.spent.get(Deed.ATTACK_WITH_ANOTHER, 0) - made
    return others > 0 and is_locked(state, state.turn_player, Deed.ATTACK_WITH_ANOTHER)


def owes_attack(state: State) -> bool:
    """Whether a monster that must attack still can, so that the Battle Phase cannot end."""
    return state.cast.compels_attacks and any(
        Ability.MUST_ATTACK in abilities(state, card) and can_attack(state, card)
        for card in state.pile(state.turn_player, Zone.MONSTER)
    )


def declare_attack(state: State, attacker: int) -> None:
    player = state.turn_player
    options = _targets(state, attacker, state.placed[attacker].attacks)
    chosen = ask(state, Question(player, "Choose the attack target", options))
    target = _final_target(state, chosen, options)
    placed = state.placed[attacker]
    if not placed.attacks and (state.rules.attackers or state.rules.idle_gap is not None):
        state.spend(Role.ATTACKER)
    state.placed[attacker] = placed._replace(attacks=placed.attacks + 1)
    if state.lingering or state.cast.has_continuous:
        state.spend(Deed.ATTACK_WITH_ANOTHER)
    _aim(state, Happening.ATTACK, attacker, target)
    schedule(state, task(settle), task(_end_battle_step))


def _final_target(state: State, chosen: Action, options: tuple[Action, ...]) -> int | None:
    if chosen.card is None or not state.cast.has_keywords:
        return chosen.card
    return protector_for(state, chosen.card, (a.card for a in options if a.card is not None))


def _aim(state: State, happening: Happening, attacker: int, target: int | None) -> None:
    player = state.turn_player
    state.battle = Battle(
        (attacker, state.stamp[attacker]),
        None if target is None else (target, state.stamp[target]),
        state.mention(state.pile(1 - player, Zone.MONSTER)),
    )
    if (state.lingering or state.cast.has_continuous) and _counts_its_targets(state, attacker):
        state.spend(_record(state, attacker, target))
    if target is None:
        emit(state, Event(happening, player, attacker, detail=DIRECTLY))
    else:
        seen_by = state.seen_by(target)
        emit(state, Event(happening, player, attacker, target, seen_by=seen_by))
        emit(state, Event(Happening.ATTACKED, 1 - player, target, attacker, seen_by=seen_by))


def _attacker(state: State, battle: Battle) -> int | None:
    """The attacking monster, if it is still in a state to attack."""
    card, stamp = battle.attacker
    able = (
        state.stamp[card] == stamp
        and state.side[card] == state.turn_player
        and _is_poised(state, card)
    )
    return card if able else None


def _end_battle_step(state: State) -> None:
    battle, player = state.battle, state.turn_player
    assert battle is not None
    attacker = _attacker(state, battle)
    if attacker is None or battle.negated:
        if battle.answered:
            rule(state, "The attack is deflected, and counts as one by {player}", 1 - player)
            state.idling = state.idling._replace(deflected_on=state.turn)
        _end_battle(state)
    elif battle.defenders == state.mention(state.pile(1 - player, Zone.MONSTER)):
        if battle.answered:
            state.battle = battle._replace(answered=False)
        _enter(state, BattleStep.START)
    else:
        options = (*_targets(state, attacker, state.placed[attacker].attacks - 1), _CALL_OFF)
        answer = ask(state, Question(player, "Replay: attack again?", options))
        if answer == _CALL_OFF:
            _end_battle(state)
        else:
            _aim(state, Happening.REPLAY, attacker, _final_target(state, answer, options))
            schedule(state, task(settle), task(_end_battle_step))


def _enter(state: State, step: BattleStep, may_rescue: bool = True) -> None:
    """Go through the Damage Step from this timing on, stopping wherever a card could act."""
    for timing in DAMAGE_STEP[DAMAGE_STEP.index(step) :]:
        assert state.battle is not None
        if (
            may_rescue
            and timing is BattleStep.END
            and state.battle.doomed
            and (state.cast.has_continuous or state.lingering)
        ):
            schedule(state, task(rescue_from_battle), task(_enter, timing, False))
            return
        if timing is BattleStep.AFTER:
            _calculate(state, state.battle)
        state.battle = battle = state.battle._replace(step=timing)
        if state.outcome:
            return
        if timing is BattleStep.BEFORE:
            _turn_target_face_up(state, battle)
        elif timing is BattleStep.AFTER:
            state.triggered += tuple(each._replace(moment=state.moment) for each in battle.flipped)
        elif timing is BattleStep.END:
            _destroy_doomed(state, battle)
        if Happening.BATTLE_STEP in state.cast.watched:
            emit(state, Event(Happening.BATTLE_STEP, state.turn_player, detail=timing))
        if state.cast.fast or state.triggered or state.cast.winners:
            following = DAMAGE_STEP[DAMAGE_STEP.index(timing) + 1 :]
            schedule(
                state, task(settle), task(_enter, following[0]) if following else task(_end_battle)
            )
            return
    _end_battle(state)


def _turn_target_face_up(state: State, battle: Battle) -> None:
    for target in state.still_there((battle.target,) if battle.target else ()):
        if state.placed[target].stance is Position.SET and _attacker(state, battle) is not None:
            moves.reposition(state, target, Position.DEFENSE, Cause.BATTLE)
            state.battle, state.triggered = battle._replace(flipped=state.triggered), ()


def _calculate(state: State, battle: Battle) -> None:
    attacker, player = _attacker(state, battle), state.turn_player
    if attacker is None:
        return
    power = _power(state, attacker)
    if battle.target is None:
        _hurt(state, 1 - player, power, attacker)
        _note_battle(state, attacker, NO_CARD)
    for target in state.still_there((battle.target,) if battle.target else ()):
        if state.side[target] != player:
            _note_battle(state, attacker, target)
            losers = _clash(state, attacker, power, target)
            doomed = tuple(
                card
                for card, foe in ((attacker, target), (target, attacker))
                if card in losers
                and not moves.survives(state, card, Cause.BATTLE)
                and not outlasts(state, card, foe, is_even=foe in losers)
            )
            state.battle = battle._replace(doomed=state.mention(doomed))
    moves.check_life(state)


def _note_battle(state: State, attacker: int, target: int) -> None:
    if Happening.BATTLED in state.cast.watched:
        for card, foe, part in ((attacker, target, ATTACKING), (target, attacker, DEFENDING)):
            if card != NO_CARD:
                emit(state, Event(Happening.BATTLED, state.side[card], card, foe, detail=part))


def _clash(state: State, attacker: int, power: int, target: int) -> tuple[int, ...]:
    """Deal the battle damage, and return the monsters that lost."""
    player, seen = state.turn_player, profile(state, target)
    if state.placed[target].stance is Position.ATTACK:
        margin = power - (seen.atk or 0)
        _hurt(state, 1 - player, margin, attacker, target)
        _hurt(state, player, -margin, target, attacker)
        if margin:
            return (target,) if margin > 0 else (attacker,)
        return (attacker, target) if power else ()
    margin = power - (seen.defense or 0)
    if Ability.PIERCING in abilities(state, attacker):
        _hurt(state, 1 - player, margin, attacker, target)
    _hurt(state, player, -margin, target, attacker)
    return (target,) if margin > 0 else ()


def _hurt(state: State, player: int, amount: int, source: int, loser: int | None = None) -> None:
    if amount <= 0 or is_locked(state, player, Deed.TAKE_BATTLE_DAMAGE):
        return
    has = abilities(state, source)
    shielded = loser is not None and Ability.SHIELDS_CONTROLLER in abilities(state, loser)
    if shielded or Ability.HARMLESS in has:
        return
    if loser is not None and state.cast.has_keywords and is_warded(state, loser, source):
        return
    if Ability.DOUBLE_DAMAGE in has:
        amount *= 2
    if Ability.HALF_DAMAGE in has or is_locked(state, player, Deed.TAKE_FULL_BATTLE_DAMAGE):
        amount = -(-amount // 2)
    moves.damage(state, player, amount, Cause.BATTLE, source)


def _destroy_doomed(state: State, battle: Battle) -> None:
    attacker, target = battle.attacker[0], battle.target[0] if battle.target else NO_CARD
    destroyed = []
    for card in state.still_there(battle.doomed):
        substitute = moves.substitute_for(state, card)
        if substitute is None:
            moves.move(state, card, Zone.GRAVEYARD, Manner.DESTROY, Cause.BATTLE)
            destroyed.append(card)
        else:
            moves.move(state, substitute, Zone.GRAVEYARD, Manner.DESTROY, Cause.EFFECT)
    for card in destroyed:
        winner = target if card == attacker else attacker
        won = Event(Happening.BATTLE_WON, state.side[winner], winner, card)
        emit(state, won._replace(destination=state.zone[card]))


def _end_battle(state: State) -> None:
    state.battle = None
    if state.lingering:
        state.lingering = tuple(entry for entry in state.lingering if not entry.battle_only)
