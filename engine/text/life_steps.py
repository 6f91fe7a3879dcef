"""Clauses about LP and damage."""

from engine.effects.nouns import Amount, LifeOf, Scaled
from engine.effects.selections import Lots
from engine.effects.steps import Life, LifeChange, Step
from engine.effects.words import Who
from engine.text.nouns import multiplied
from engine.text.parser import Rule
from engine.text.steps import step

step.reads("inflict <number> [additional | of] damage to <player> ['s lp] <per>?")(
    lambda value, who, by: Life(LifeChange.DAMAGE, multiplied(value, by), who)
)
step.reads("inflict damage equal to <amount> to <player>")(
    lambda value, who: Life(LifeChange.DAMAGE, value, who)
)
step.reads("increase your lp by <number>")(lambda value: Life(LifeChange.GAIN, value))
step.reads("<player>? (take | takes) damage equal to <amount>")(
    lambda who, value: Life(LifeChange.DAMAGE, value, who or Who.YOU)
)
step.reads("inflict damage to <player> ['s lp] [,] equal to <amount>")(
    lambda who, value: Life(LifeChange.DAMAGE, value, who)
)
step.reads("<player>? (take | takes) <number> [of] damage <per>?")(
    lambda who, value, by: Life(LifeChange.DAMAGE, multiplied(value, by), who or Who.YOU)
)
life_change = Rule[LifeChange]("life_change").means(
    {"(gain | gains)": LifeChange.GAIN, "(lose | loses)": LifeChange.LOSE, "pay": LifeChange.PAY}
)


@step.reads("<player>? <life_change> <number> lp <per>?")
def _(who: Who | None, change: LifeChange, value: int, by: Amount | None) -> Step:
    return Life(change, multiplied(value, by), who or Who.YOU)


step.reads("<player>? <life_change> lp equal to <amount>")(
    lambda who, change, value: Life(change, value, who or Who.YOU)
)
step.means(
    {
        "halve your opponent 's lp": Life(
            LifeChange.LOSE, Lots(LifeOf(Who.OPPONENT), 2), Who.OPPONENT
        )
    }
)
step.means({"pay half [of] your lp": Life(LifeChange.PAY, Scaled(LifeOf(Who.YOU), over=2))})
