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
step.reads("increase <whose> lp by [an amount] <value> <per>?")(
    lambda who, value, by: (
        Life(LifeChange.GAIN, multiplied(value, by) if by else value, who)
        if not by or isinstance(value, int)
        else None
    )
)
step.reads("make your opponent lose <number> lp", "decrease your opponent 's lp by <number>")(
    lambda value: Life(LifeChange.LOSE, value, Who.OPPONENT)
)
# With no subject, "takes" or "gains" belongs to whoever did the thing before, who is not you.
victim = Rule[Who]("victim").means({"take": Who.YOU})
victim.reads("<player> (take | takes)")(lambda who: who)
step.reads("<victim> damage equal to <amount>")(
    lambda who, value: Life(LifeChange.DAMAGE, value, who)
)
step.reads("inflict damage to <player> ['s lp] [,] equal to <amount>")(
    lambda who, value: Life(LifeChange.DAMAGE, value, who)
)
step.reads("<victim> <number> [of] damage <per>?")(
    lambda who, value, by: Life(LifeChange.DAMAGE, multiplied(value, by), who)
)
life_change = Rule[LifeChange]("life_change").means(
    {"(gain | gains)": LifeChange.GAIN, "(lose | loses)": LifeChange.LOSE, "pay": LifeChange.PAY}
)
Account = tuple[LifeChange, Who]
account = Rule[Account]("account").means(
    {each.value: (each, Who.YOU) for each in (LifeChange.GAIN, LifeChange.LOSE, LifeChange.PAY)}
)
account.reads("<player> <life_change>")(lambda who, change: (change, who))


@step.reads("<account> <number> lp <per>?")
def _(change: Account, value: int, by: Amount | None) -> Step:
    return Life(change[0], multiplied(value, by), change[1])


step.reads("<account> lp equal to <amount>")(
    lambda change, value: Life(change[0], value, change[1])
)
step.means(
    {
        "halve your opponent 's lp": Life(
            LifeChange.LOSE, Lots(LifeOf(Who.OPPONENT), 2), Who.OPPONENT
        )
    }
)
step.means({"pay half [of] your lp": Life(LifeChange.PAY, Scaled(LifeOf(Who.YOU), over=2))})
