"""Clauses of hand traps, and of the cards that answer them."""

from engine.effects import interruptions
from engine.effects.nouns import Group, Role
from engine.effects.script import Limit
from engine.effects.statics import Static
from engine.effects.steps import Apply, Step, Until
from engine.effects.words import Happening
from engine.text.conditions import Events, fact
from engine.text.meanings import Lead, Reach, Rider, Sentence
from engine.text.parser import Rule
from engine.text.riders import rider
from engine.text.sentences import lead_part
from engine.text.statics import static
from engine.text.steps import step


@static.reads("draw one whenever <events>")
def _(patterns: Events) -> tuple[Static, ...] | None:
    are_summons = all(each.happening is Happening.SUMMON for each in patterns)
    return (interruptions.DrawOnSummon(patterns),) if are_summons else None


step.reads("trim your hand at random to <number> more than the opposing field")(
    interruptions.TrimHand
)


@rider.reads("<number> <name> monster effect per turn .")
def _(times: int, archetype: str) -> Sentence:
    """The allowance is shared only by the effects that state it."""
    return Rider(Reach.PREVIOUS, Limit(f'"{archetype}" monster effects', times))


step.reads("you cannot activate <owner> namesakes for the turn")(interruptions.BarName)

namesakes = Rule[bool]("namesakes").means({"namesake monster": True, "namesake card": False})


@step.reads("negate <role> and its <namesakes> <until>")
def _(cards: Role, monsters_only: bool, until: Until) -> Step | None:
    lasts_turns = until in (Until.END_OF_TURN, Until.END_OF_NEXT_TURN)
    return interruptions.NegateName(cards, until, monsters_only) if lasts_turns else None


step.means(
    {
        "negate the column where this card was set for the turn": interruptions.NegateColumn(),
        "note this card for the turn": Apply(interruptions.Noted(Role.THIS), Until.END_OF_TURN),
    }
)
fact.means({"this card is noted": interruptions.IsNoted()})

at_least = Rule[int]("at_least").means({"(a | an)": 1})
at_least.reads("<number> or more")(lambda count: count)


@lead_part.reads("when <event> that would destroy <at_least> <group>")
def _(patterns: Events, count: int, among: Group) -> Lead | None:
    threat = interruptions.WouldDestroy(among, count)
    return Lead(patterns, (threat,), says_when=True) if among.zones else None
