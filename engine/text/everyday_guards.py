"""Players' everyday words for cards that defend themselves, and for taking monsters."""

from engine.effects import bonds, guards, reckoning
from engine.effects.conditions import AllOf, Condition, Happened, On
from engine.effects.flow import Require, Rescue
from engine.effects.nouns import MONSTER, Cards, Filter, Group
from engine.effects.sharing import AsOpponent, OpenToBoth
from engine.effects.statics import Static
from engine.effects.steps import Apply
from engine.effects.words import Cause, Happening, Stat, Who, Zone
from engine.text import nouns
from engine.text.conditions import Events, event, fact
from engine.text.everyday import OWN_NAME
from engine.text.meanings import Lead, Replacement, Sentence
from engine.text.parser import Rule
from engine.text.sentences import lead_part, standing
from engine.text.statics import static
from engine.text.steps import clause, step

Statics = tuple[Static, ...]

# Targeting

destroys = Rule[bool]("destroys").means({"and destroys": True})
alone = Rule[bool]("alone").means({"aimed at one alone": True})


@static.reads("<holder> (parries | parry) <destroys>? any <noun> <alone>?")
def _(cards: Cards, destroying: bool | None, sources: Filter, only: bool | None) -> Statics:
    return (guards.Parry(cards, sources, bool(only), bool(destroying)),)


static.reads("<holder> shatters after being targeted")(lambda cards: (guards.Fragile(cards),))
static.reads("<holder> (smothers | smother) any <noun> beaten in battle")(
    lambda cards, victims: (guards.Smothers(cards, victims),)
)
static.means({"one trap a turn need not wait after being set": (guards.EarlyTrap(OWN_NAME),)})


fact.reads("it is aimed at just one <placed_group>")(guards.AimsOnlyAt)


@lead_part.reads("when <event> aimed at just one <placed_group>")
def _(patterns: Events, among: Group) -> Lead:
    return Lead(patterns, (guards.AimsOnlyAt(among),), says_when=True)


# Surviving

Peril = tuple[Cause, tuple[Condition, ...]]
peril = Rule[Peril]("peril").means({"a lost battle": (Cause.BATTLE, ())})
peril.reads("destruction by (a | an) <noun>")(
    lambda source: (Cause.EFFECT, (guards.ThreatenedBy(source),))
)


@standing.reads("<lead> , <endangered> survives <peril> .")
def _(lead: Lead, cards: Cards, danger: Peril) -> Sentence | None:
    cause, tests = danger[0], lead.conditions + danger[1]
    if not tests or lead != Lead(conditions=lead.conditions, limits=lead.limits):
        return None
    return Replacement(Rescue(cards, (cause,)), (Require(AllOf(tests)),), False, lead.limits)


_THEIRS = Filter((reckoning.Opposing(),))
harm_kind = Rule[Cause]("harm_kind").means({"battle": Cause.BATTLE, "effect": Cause.EFFECT})


@event.reads("an opposing card deals you <harm_kind> damage")
def _(cause: Cause) -> Events:
    return (On(Happening.DAMAGE, _THEIRS, Who.YOU, causes=(cause,)),)


_FROM_HIDING = On(Happening.ACTIVATE, MONSTER, Who.OPPONENT, (Zone.HAND, Zone.GRAVEYARD))
fact.means({"an opposing monster acted from the hand or gy this turn": Happened((_FROM_HIDING,))})

event.means(
    {
        "your opponent takes a card out of a gy": (
            On(Happening.MOVE, origins=(Zone.GRAVEYARD,), agent=Who.OPPONENT),
            On(Happening.SUMMON, player=Who.OPPONENT, origins=(Zone.GRAVEYARD,)),
            On(Happening.SET, player=Who.OPPONENT, origins=(Zone.GRAVEYARD,)),
        )
    }
)

# The other player's part

lead_part.means({"open to either player": Lead(conditions=(OpenToBoth(),))})
clause.reads(r"the other player does this \( <body> \)")(lambda done: (AsOpponent(done),))
clause.reads(r"each player does this \( <body> \)")(lambda done: (*done, AsOpponent(done)))

step.reads("if played from hand , accept that <lock> <until>")(
    lambda lock, until: guards.HandPrice(Apply(lock, until))
)

# Taking monsters

_ABSORBED = Group(Filter((bonds.IsAbsorbed(),)), (Zone.SPELL,), Who.BOTH)

step.reads("absorb <selection>")(bonds.Absorb)
step.reads("borrow <role>")(bonds.Borrow)
step.means(
    {"the players trade one monster each": bonds.Trade(Group(MONSTER, (Zone.MONSTER,), Who.BOTH))}
)
nouns.cards.means({"the absorbed monster": _ABSORBED})


@nouns.quantity.reads("the absorbed <stat>")
def _(which: Stat) -> bonds.AbsorbedStat:
    return bonds.AbsorbedStat(which)
