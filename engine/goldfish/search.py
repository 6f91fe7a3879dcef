"""Planning one turn: a beam search through each phase, within a budget of states."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from engine.board.actions import Action, Verb
from engine.board.moves import shuffle_deck
from engine.board.state import State
from engine.duel.passive import passive_action
from engine.duel.play import advance, begin_next_turn, is_between_turns
from engine.duel.turns import can_enter_battle_phase
from engine.effects.words import Happening, Phase
from engine.goldfish import pruning
from engine.goldfish.goals import OPPONENT, WIN, YOU, Goal
from engine.goldfish.scoring import Judge, damage_in_prospect

_WIDTHS = (4, 16, 64, 256)
_FINALISTS = 3
_FINALISTS_FOR_NEXT_TURN = 10
_LOOKAHEAD_BUDGET = 150
_LONGEST_PHASE = 120
"""Plays in one phase. It ends a loop that gains a little each time round."""
_MOST_QUESTIONS = 100
_BATTLE_EVENTS = frozenset({Happening.DAMAGE, Happening.BATTLE_WON, Happening.ATTACK})


class Line(NamedTuple):
    """A way to play from the root, and where it leads."""

    state: State
    actions: tuple[Action, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None or is_between_turns(self.state)


class Plan(NamedTuple):
    actions: tuple[Action, ...]
    """Both players' actions to the end of the turn. Good only until something is revealed."""
    out_of_budget: bool
    states: int


def plan_turn(state: State, judge: Judge, budget: int) -> Plan:
    search = Search(_without_hindsight(state), judge, budget)
    best = search.best_line()
    return Plan(best.actions, search.cut_short and not search.is_sure(best), search.states)


def _without_hindsight(state: State) -> State:
    """A guess at the duel: the same cards, but another Deck order and other luck."""
    guess = state.copy()
    guess.seed = f"guess/{state.seed}/{state.reveals}"
    shuffle_deck(guess, YOU)
    return guess


class Search:
    def __init__(self, root: State, judge: Judge, budget: int) -> None:
        self.root = root
        self.judge = judge
        self.goal: Goal | None = judge.goal
        self.budget = budget
        self.states = 0
        self.cut_short = False

    def is_sure(self, line: Line) -> bool:
        """Whether a line meets the goal whatever the Deck holds."""
        if line.state.reveals != self.root.reveals:
            return False
        return (self.goal or WIN).is_met(line.state)

    def best_line(self, *, look_ahead: bool = True) -> Line:
        """The beam widens until it finds a sure line, misses nothing, or spends the budget."""
        found: dict[Hashable, Line] = {}
        starts = list(self._settle(Line(self.root)))
        for width in _WIDTHS:
            self.cut_short = False
            for line in self._explore(starts, width):
                found.setdefault(line.state.key(), line)
                if self._looks_decisive(line) and self.is_sure(ending := self._close(line)):
                    return ending
            if not self.cut_short or self.states >= self.budget:
                break
        ranked = sorted(found.values(), key=lambda line: -self.judge.promise(line.state))
        if look_ahead and self.goal and not self.goal.is_aggressive and self.judge.turns_left:
            return self._best_for_next_turn(ranked[:_FINALISTS_FOR_NEXT_TURN])
        return self._best([self._close(line) for line in ranked[:_FINALISTS]])

    def _best(self, lines: list[Line]) -> Line:
        return max(lines, key=lambda line: self.judge.score(line.state))

    def _looks_decisive(self, line: Line) -> bool:
        state = line.state
        if state.reveals != self.root.reveals:
            return False
        if state.outcome or (self.goal and not self.goal.is_aggressive):
            return self.is_sure(line)
        return damage_in_prospect(state) >= (self.goal or WIN).damage_needed(state)

    def _explore(self, starts: list[Line], width: int) -> Iterator[Line]:
        """Open game states of one phase, in the order that the beam meets them."""
        seen = {line.state.key() for line in starts}
        yield from starts
        beam = starts
        for _ in range(_LONGEST_PHASE):
            children = []
            for child in self._children(beam):
                if (key := child.state.key()) not in seen:
                    seen.add(key)
                    children.append(child)
                    yield child
            if len(children) > 1:
                children.sort(key=lambda line: -self.judge.promise(line.state))
            if self.states >= self.budget:
                width = 1  # With the budget spent, the best line is still played to its end.
            self.cut_short |= len(children) > width
            if not (beam := children[:width]):
                return
        self.cut_short = True

    def _children(self, beam: list[Line]) -> Iterator[Line]:
        for n, line in enumerate(beam):
            if n and self.states >= self.budget:
                self.cut_short = True
                return
            if not line.is_over:
                for action in pruning.plays(line.state, self.goal):
                    yield from self._play(line, action)

    def _play(self, line: Line, action: Action) -> Iterator[Line]:
        self.states += 1
        return self._settle(Line(advance(line.state, action), (*line.actions, action)))

    def _settle(self, line: Line) -> Iterator[Line]:
        """Every way of answering the questions between here and the next open game state."""
        question = line.state.question
        if question is None or line.state.outcome:
            yield line
        elif line.state.unbroken > _MOST_QUESTIONS:
            yield self._break_loop(line)
        elif question.player == OPPONENT:
            yield from self._play(line, passive_action(line.state))
        else:
            settled = False
            for answer in pruning.answers(line.state, question):
                if settled and self.states >= self.budget:
                    self.cut_short = True
                    return
                for child in self._play(line, answer):
                    settled = True
                    yield child

    def _break_loop(self, line: Line) -> Line:
        """Decline whatever can be declined: that is the last option of a question."""
        state, actions = line.state, list(line.actions)
        while state.question and not state.outcome:
            actions.append(state.question.options[-1])
            state = advance(state, actions[-1])
            self.states += 1
        return Line(state, tuple(actions))

    def _close(self, line: Line) -> Line:
        """Play the rest of the turn: the battle, Main Phase 2, and what is Set."""
        if not line.is_over and line.state.phase is Phase.MAIN_1 and self._wants_battle(line.state):
            if not line.state.rules.main_phase_2:
                line = self._set_backrow(line)
            line = self._best_of_phase(self._enter(line, Verb.BATTLE_PHASE))
        if not line.is_over and line.state.phase is Phase.BATTLE and line.state.rules.main_phase_2:
            line = self._best_of_phase(self._enter(line, Verb.MAIN_PHASE_2))
        if not line.is_over and line.state.phase is not Phase.BATTLE:
            line = self._set_backrow(line)
        return line if line.is_over else self._enter(line, Verb.END_TURN)

    def _wants_battle(self, state: State) -> bool:
        if self.goal and self.goal.is_met(state):
            return False
        useful = self.judge.wants_damage or not _BATTLE_EVENTS.isdisjoint(state.cast.watched)
        return useful and can_enter_battle_phase(state)

    def _enter(self, line: Line, verb: Verb) -> Line:
        """Leave the phase, asking again for as long as the opponent interrupts."""
        phase = line.state.phase
        while not line.is_over and line.state.phase is phase:
            if verb is Verb.BATTLE_PHASE and not can_enter_battle_phase(line.state):
                break
            line = self._best(list(self._play(line, Action(verb))))
        return line

    def _best_of_phase(self, line: Line) -> Line:
        if self.is_sure(line):
            return line
        cut_short = self.cut_short
        best = self._best(list(self._explore([line], _WIDTHS[0])))
        self.cut_short = cut_short or (self.cut_short and line.state.phase is Phase.BATTLE)
        return best

    def _set_backrow(self, line: Line) -> Line:
        while not line.is_over and (action := pruning.card_to_set(line.state, self.goal)):
            line = self._best(list(self._play(line, action)))
        return line

    def _best_for_next_turn(self, finalists: list[Line]) -> Line:
        """Prefer an ending from which the goal is sure next turn, whatever is drawn."""
        assert self.goal is not None
        endings = [self._close(line) for line in finalists]
        endings.sort(key=lambda line: -self.judge.score(line.state))
        if self.goal.is_met(endings[0].state) or len(endings) == 1:
            return endings[0]
        return next((line for line in endings if self._sets_up_goal(line.state)), endings[0])

    def _sets_up_goal(self, ending: State) -> bool:
        if ending.outcome:
            return False
        state = ending.copy()
        state.passive = (True, True)  # So that the turn begins with no draw.
        state = play_opponents_turn(begin_next_turn(state), [])
        if state.outcome:
            return False
        search = Search(begin_next_turn(state), Judge(self.goal, 0), _LOOKAHEAD_BUDGET)
        best = search.best_line(look_ahead=False)
        self.states += search.states
        return search.is_sure(best)


def play_opponents_turn(state: State, actions: list[Action]) -> State:
    """You use the Trigger Effects that come up, and save fast effects for your own turn."""
    while not state.outcome and not is_between_turns(state):
        question = state.question
        if question and question.player == YOU:
            action = (pruning.answers(state, question) or question.options)[0]
        else:
            action = passive_action(state)
        actions.append(action)
        state = advance(state, action)
    return state
