"""One goldfish game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from engine.board.actions import Action
from engine.board.state import State
from engine.duel.passive import passive_action
from engine.duel.play import advance, begin_next_turn, is_between_turns
from engine.duel.setup import Side, check_side, start
from engine.effects.words import ON_FIELD, Zone
from engine.errors import InputError
from engine.facts import CardFacts
from engine.goldfish.experience import Experience
from engine.goldfish.goals import OPPONENT, WIN, YOU, Goal
from engine.goldfish.lines import follow
from engine.goldfish.pieces import needs_of
from engine.goldfish.scoring import Judge
from engine.goldfish.search import plan_turn, play_opponents_turn
from engine.rule_sets import RuleSet

_MOST_PLANS = 60
"""In one turn. It ends a loop that reveals a card each time round."""


@dataclass(frozen=True, kw_only=True)
class Setup:
    """Everything that the games of one simulation have in common."""

    rules: RuleSet
    main: tuple[CardFacts, ...]
    extra: tuple[CardFacts, ...] = ()
    skill: CardFacts | None = None
    unique_terrain: CardFacts | None = None
    symbol: CardFacts | None = None
    opening: tuple[CardFacts, ...] = ()
    """Cards of `main` that are sure to be in the opening hand."""
    going: str = "first"
    turns: int = 1
    """How many of your own turns are played."""
    goal: Goal | None = None
    opponent_monsters: tuple[CardFacts, ...] = ()
    opponent_hand: tuple[CardFacts, ...] = ()
    sparring: CardFacts | None = None
    """The opponent Summons a copy of this monster in each of its turns."""
    overrides: Mapping[str, str] = field(default_factory=dict)
    """By card name, a paraphrase to read in place of the printed text."""
    budget: int = 2_000
    """States searched in a turn. Once they are spent, each reveal earns an eighth more."""

    def __post_init__(self) -> None:
        if self.going not in ("first", "second"):
            raise InputError('"going" must be "first" or "second".', field="going")
        if self.turns < 1:
            raise InputError("A game needs at least one turn.", field="turns")
        if not self.main:
            raise InputError("The Main Deck is empty.", field="deck")
        check_side(self.rules, self.you)
        check_side(self.rules, self.opponent)

    @property
    def you(self) -> Side:
        return Side(
            main=self.main,
            extra=self.extra,
            skill=self.skill,
            unique_terrain=self.unique_terrain,
            symbol=self.symbol,
            opening=self.opening,
            overrides=self.overrides,
        )

    @property
    def opponent(self) -> Side:
        return Side(
            monsters=self.opponent_monsters, hand=self.opponent_hand, sparring=self.sparring
        )


@dataclass(frozen=True, kw_only=True)
class GameResult:
    goal_turn: int | None
    """Which of your turns met the goal, from 1. With no goal, the turn on which you won."""
    damage_by_turn: tuple[int, ...]
    """Dealt in each turn that was played. The game stops once the goal is met."""
    opening_hand: tuple[CardFacts, ...]
    """As dealt, before any draw."""
    end_board: tuple[CardFacts, ...]
    """Your cards on the field when the game stopped, by name."""
    out_of_budget: bool
    """Some turn missed the goal with lines left untried."""
    states: int
    actions: tuple[Action, ...]
    """Both players' actions. Applied in order to `start_game`, they replay the game."""


def start_game(setup: Setup, seed: int, index: int) -> State:
    first = YOU if setup.going == "first" else OPPONENT
    return start(setup.rules, setup.you, setup.opponent, seed=f"{seed}/{index}", first=first)


def play(setup: Setup, seed: int, index: int) -> GameResult:
    """Play game number `index` of a simulation. Nothing else affects its luck."""
    state = start_game(setup, seed, index)
    dealt = state.pile(YOU, Zone.HAND)[: setup.rules.opening_hand]
    player, needs = _Player(setup), needs_of(state, setup.goal)
    totals = [0]
    goal_turn = None
    for turn in range(1, setup.turns + 1):
        judge = Judge(setup.goal, setup.turns - turn, needs)
        state = player.take_turn(player.reach_own_turn(state, judge), judge)
        totals.append(state.damage_taken[OPPONENT])
        if (setup.goal or WIN).is_met(state):
            goal_turn = turn
        if goal_turn or state.outcome:
            break
    board = (state.card(card).facts for zone in ON_FIELD for card in state.pile(YOU, zone))
    return GameResult(
        goal_turn=goal_turn,
        damage_by_turn=tuple(after - before for before, after in pairwise(totals)),
        opening_hand=tuple(state.card(card).facts for card in dealt),
        end_board=tuple(sorted(board, key=lambda facts: facts.name)),
        out_of_budget=player.out_of_budget,
        states=player.states,
        actions=tuple(player.actions),
    )


class _Player:
    def __init__(self, setup: Setup) -> None:
        self.budget = setup.budget
        self.actions: list[Action] = []
        self.out_of_budget = False
        self.states = 0

    def reach_own_turn(self, state: State, judge: Judge) -> State:
        if is_between_turns(state):
            state = begin_next_turn(state)
        if state.turn_player == OPPONENT:
            state = play_opponents_turn(state, judge, self.actions)
        return begin_next_turn(state) if is_between_turns(state) else state

    def take_turn(self, state: State, judge: Judge) -> State:
        """Follow a plan until a card is revealed, and then plan again with what is now known."""
        spent, cut_short = 0, False
        experience = Experience() if judge.goal is None and state.turn == 1 else None
        for _ in range(_MOST_PLANS):
            if state.outcome or is_between_turns(state):
                break
            plan = plan_turn(state, judge, max(self.budget - spent, self.budget // 8), experience)
            spent += plan.states
            cut_short |= plan.out_of_budget
            for action, after in follow(state, plan.actions):
                self.actions.append(action)
                state = after
        self.states += spent
        while not state.outcome and not is_between_turns(state):
            cut_short = True
            self.actions.append(passive_action(state))
            state = advance(state, self.actions[-1])
        self.out_of_budget |= cut_short and not (judge.goal or WIN).is_met(state)
        return state
