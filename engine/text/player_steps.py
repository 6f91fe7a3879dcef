"""Clauses that make a player discard, skip something, or give up a monster."""

from engine.effects.nouns import Cards, Group, Pick
from engine.effects.placing import GiveControl
from engine.effects.statics import Deed, Lock
from engine.effects.steps import Apply, Later, Move, Step, Until
from engine.effects.words import Manner, Phase, Who, Zone
from engine.text.steps import clause, step


def _discarding(who: Who, count: int | None = None) -> Step:
    hand = Group(zones=(Zone.HAND,), whose=who)
    cards = hand if count is None else Pick(hand, count, count, who)
    return Move(cards, Zone.GRAVEYARD, Manner.DISCARD)


clause.reads("(each player discards | both players discard) <number> card")(
    lambda count: (_discarding(Who.YOU, count), _discarding(Who.OPPONENT, count))
)
step.means(
    {
        "your opponent discards their entire hand": _discarding(Who.OPPONENT),
        "banish your entire hand": Move(Group(zones=(Zone.HAND,)), Zone.BANISHED),
        "both players discard as many card as possible from their hands": _discarding(Who.BOTH),
    }
)


@step.reads("give control of <selection> to your opponent <duration>?")
def _(cards: Cards, until: Until | None) -> Step | None:
    is_known = until in (None, Until.END_OF_TURN)
    return GiveControl(cards, until or Until.FOREVER) if is_known else None


_NO_BATTLE = Apply(Lock(Who.YOU, Deed.BATTLE_PHASE), Until.END_OF_TURN)
_NO_DRAW = Apply(Lock(Who.YOU, Deed.NORMAL_DRAW), Until.END_OF_YOUR_NEXT_TURN)


def _next_turn(done: Step) -> Step:
    """Delayed effects of the Draw Phase come after its draw."""
    return Later((done,), Phase.DRAW, Who.YOU, not_this_turn=True)


clause.means(
    {
        "skip your next draw phase": (_NO_DRAW,),
        "skip the battle phase of your next turn": (_next_turn(_NO_BATTLE),),
        "skip your next 2 draw phase": (_NO_DRAW, _next_turn(_NO_DRAW)),
    }
)
