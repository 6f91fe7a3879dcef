"""Clauses of hand traps, and of the cards that answer them."""

from engine.effects import interruptions
from engine.effects.conditions import CARD_ACTIVATION, AnyOf, On, WouldMove
from engine.effects.nouns import Among, Cards, Filter, Group, Pick, Role, Sharing
from engine.effects.script import Limit
from engine.effects.statics import Deed, Lock, Static
from engine.effects.steps import Apply, Reveal, Step, Until
from engine.effects.words import ON_FIELD, Aspect, Happening, Who, Zone
from engine.text.conditions import Events, event, fact
from engine.text.meanings import Lead, Reach, Rider, Sentence
from engine.text.nouns import cards, role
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


@step.reads("you cannot activate <owner> namesakes for the turn")
def _(named: Cards) -> Step:
    alike = Filter((Sharing(Aspect.NAME, named),))
    return Apply(Lock(Who.YOU, Deed.ACTIVATE, alike), Until.END_OF_TURN)


role.means({"the bound monster": Role.EQUIPPED})
step.reads("bind this card to <role>")(interruptions.Bind)

namesakes = Rule[bool]("namesakes").means({"namesake monster": True, "namesake card": False})


@step.reads("negate <role> and its <namesakes> <until>")
def _(cards: Role, monsters_only: bool, until: Until) -> Step | None:
    lasts_turns = until in (Until.END_OF_TURN, Until.END_OF_NEXT_TURN)
    return interruptions.NegateName(cards, until, monsters_only) if lasts_turns else None


step.means(
    {
        "each player discards their hand and redraws": interruptions.Redraw(),
        "name a card in your deck": Reveal(Pick(Group(zones=(Zone.DECK,)))),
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


_ONTO_THE_FIELD = WouldMove(
    tuple((zone, Zone.MONSTER) for zone in Zone if zone is not Zone.MONSTER)
)


@lead_part.reads("when <events> that would summon")
def _(patterns: Events) -> Lead:
    of_summons = any(each.happening is Happening.SUMMONING for each in patterns)
    either = AnyOf((interruptions.SummonPending(), _ONTO_THE_FIELD))
    return Lead(patterns, (either if of_summons else _ONTO_THE_FIELD,), says_when=True)


_PLAYING = On(Happening.ACTIVATE, details=(CARD_ACTIVATION,))
event.means(
    {"a card in play uses an effect": (On(Happening.ACTIVATE, origins=ON_FIELD, unless=_PLAYING),)}
)
cards.means({"that card in play": Group(Filter((Among(Role.THAT),)), ON_FIELD, Who.BOTH)})
