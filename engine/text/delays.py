"""Clauses that put something off until a later phase."""

from engine.effects.nouns import Cards, Group, Pick
from engine.effects.placing import BanishUntil
from engine.effects.steps import Later, Step, Steps
from engine.effects.words import Phase, Who, Zone
from engine.text.parser import Rule
from engine.text.steps import clause, step

Moment = tuple[Phase, Who, bool]
"""A phase, whose it is, and whether it must be of a later turn."""

quiet_phase = Rule[Phase]("quiet_phase").means(
    {"end phase": Phase.END, "standby phase": Phase.STANDBY}
)
moment = Rule[Moment]("moment").means(
    {"(the end phase [of this turn] | this turn 's end phase)": (Phase.END, Who.BOTH, False)}
)
moment.reads("the next <quiet_phase>")(lambda phase: (phase, Who.BOTH, False))
moment.reads("<whose> next <quiet_phase>")(lambda who, phase: (phase, who, False))
moment.reads("the <quiet_phase> of the next turn", "the next turn 's <quiet_phase>")(
    lambda phase: (phase, Who.BOTH, True)
)
moment.reads("the <quiet_phase> of <whose> next turn")(lambda phase, who: (phase, who, True))

# At the start of a clause, "during your End Phase" says when an effect can be activated.
deadline = Rule[Moment]("deadline")
deadline.reads("<moment>")(lambda when: when)
deadline.reads("<whose> end phase")(lambda who: (Phase.END, who, False))


@clause.reads("<step> during <deadline>")
def _(one: Step, when: Moment) -> Steps:
    return (Later((one,), *when),)


clause.reads("during <moment> , <sentence_body>")(lambda when, inner: (Later(inner, *when),))


@step.reads(r"banish <selection> (until <deadline> | \( until <deadline> \))")
def _(cards: Cards, when: Moment) -> Step | None:
    among = cards.group if isinstance(cards, Pick) else cards
    elsewhere = isinstance(among, Group) and among.zones and Zone.MONSTER not in among.zones
    return None if elsewhere else BanishUntil(cards, *when)
