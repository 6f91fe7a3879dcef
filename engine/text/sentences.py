"""Sentences that state an activated or a continuous effect."""

from dataclasses import replace

from engine.effects.conditions import Condition, Happened, InMaximumMode, Not, On
from engine.effects.flow import ByMode, ChooseMode, Require, UseAllowance
from engine.effects.nouns import Cards, Except, Group, Pick, Role
from engine.effects.script import Limit
from engine.effects.statics import Ability, Grant
from engine.effects.steps import Equip, May, SpecialSummon, Steps, Target
from engine.effects.words import Happening, Position, Zone
from engine.text.conditions import Events
from engine.text.meanings import Activated, Continuous, Instruction, Lead, Sentence, Several
from engine.text.nouns import THIS_CARD, narrowed
from engine.text.parser import Rule

# What comes before the colon

lead_part = Rule[Lead]("lead_part").means(
    {
        "once per turn": Lead(limits=(Limit(),)),
        "flip": Lead(triggers=(On(Happening.FLIP, Role.THIS),)),
        "when this card is activated": Lead(on_activation=True),
        "maximum mode": Lead(conditions=(InMaximumMode(),)),
    }
)
lead_part.reads("if <events>")(lambda patterns: Lead(triggers=patterns))
lead_part.reads("when <events>")(lambda patterns: Lead(triggers=patterns, says_when=True))
lead_part.reads("(if | while) <condition>", "during <period>")(lambda it: Lead(conditions=(it,)))
lead_part.reads("except during <period>")(lambda period: Lead(conditions=(Not(period),)))


@lead_part.reads("during <period> (of the turn | that) this card (was | is) <participles>")
def _(period: Condition, patterns: Events) -> Lead:
    earlier = Happened(tuple(replace(each, subject=Role.THIS) for each in patterns))
    return Lead(conditions=(period, earlier))


further_lead = Rule[Lead]("further_lead").means({r"\( quick effect \)": Lead(quick=True)})
further_lead.reads("[,] <lead_part>")(lambda part: part)
lead = Rule[Lead]("lead").means({r"\( quick effect \)": Lead(quick=True)})


@lead.reads("<lead_part> <further_lead>*")
def _(first: Lead, more: tuple[Lead, ...]) -> Lead | None:
    parts = (first, *more)
    if any(on.happening is Happening.SUMMON for on in first.triggers) and any(
        part.limits for part in more
    ):
        return None  # In "if Summoned this way, once per turn", the Summon is not the event.
    return sum(more, first) if sum(bool(part.triggers) for part in parts) <= 1 else None


# Activated effects

sentence = Rule[Sentence]("sentence")
you_can = Rule[bool]("you_can").means({"you can": True})
prefix = Rule[Lead]("prefix")
prefix.reads("<lead> :")(lambda found: found)
result = Rule[Steps]("result")
result.reads("<body> [.]")(lambda done: done)


def _activated(found: Lead | None, optional: bool | None, paid: Steps, done: Steps) -> Activated:
    return Activated(found or Lead(), bool(optional), paid, done)


sentence.reads("<prefix>? <you_can>? <costs> ; <result>")(_activated)


@sentence.reads("<prefix> <you_can>? <result>")
def _(found: Lead, optional: bool | None, done: Steps) -> Sentence | None:
    return None if isinstance(done[0], May) else _activated(found, optional, (), done)


@sentence.reads(r"<prefix>? <you_can> <mode_costs>? <body> \( this is a quick effect \) .")
def _(found: Lead | None, optional: bool, paid: Steps | None, done: Steps) -> Sentence | None:
    # With no colon or semicolon it is older wording, in which a cost cannot be told apart.
    return (
        _activated((found or Lead()) + Lead(quick=True), optional, paid or (), done)
        if found or paid
        else None
    )


@sentence.reads("you can <costs> : <result>")
def _(paid: Steps, done: Steps) -> Sentence:
    """A few cards have a colon for the semicolon."""
    return _activated(None, True, paid, done)


@sentence.reads("<result>")
def _(done: Steps) -> Sentence:
    return Instruction(done)


@sentence.reads(
    "when <event> that includes any of these effect <further_lead>* :"
    " <you_can>? <costs> ; <body> . <routes>"
)
def _(
    patterns: Events, more: tuple[Lead, ...], may: bool, paid: Steps, done: Steps, test: Condition
) -> Sentence:
    return _activated(sum(more, Lead(patterns, (test,), says_when=True)), may, paid, done)


@sentence.reads("activate this card by <costs> ; <result>")
def _(paid: Steps, done: Steps) -> Sentence:
    return _activated(Lead(on_activation=True), False, paid, done)


sentence.reads("activate [this card] by <costs> .")(
    lambda paid: _activated(Lead(on_activation=True), False, paid, ())
)


sentence.reads("<prefix>? <you_can>? activate this effect ; <result>")(
    lambda found, optional, done: _activated(found, optional, (), done)
)


@sentence.reads("<lead> , you can : <result>")
def _(found: Lead, done: Steps) -> Sentence:
    return _activated(found, True, (), done)


# "Activate 1 of these effects"

Mode = tuple[Steps, Steps]
mode = Rule[Mode]("mode")
mode_costs = Rule[Steps]("mode_costs")
mode_costs.reads("<costs> ;")(lambda paid: paid)
shared_costs = Rule[Steps]("shared_costs")
shared_costs.reads("<costs> (, then | [,] and | ; | to)")(lambda paid: paid)


each_once = Rule[str]("each_once")
each_once.reads(r"\( but you can only use each [of these] effect of <name> once per turn \)")(str)


@mode.reads("● <prefix>? <mode_costs>? <paragraph>")
def _(found: Lead | None, paid: Steps | None, done: Steps) -> Mode | None:
    tests = found.conditions if found else ()
    if found and found != Lead(conditions=tests):
        return None
    return (*map(Require, tests), *(paid or ())), done


@sentence.reads(
    "<prefix>? <you_can>? <shared_costs>? activate 1 of (these | the following) effect"
    " <each_once>? (. | : | ;) <mode> <mode> <mode>*"
)
def _(
    found: Lead | None,
    optional: bool | None,
    paid: Steps | None,
    name: str | None,
    first: Mode,
    second: Mode,
    more: tuple[Mode, ...],
) -> Sentence:
    costs, results = zip(first, second, *more, strict=True)
    if name:
        costs = tuple(
            (UseAllowance(f'mode {n} of "{name}"'), *each) for n, each in enumerate(costs, 1)
        )
    return _activated(found, optional, (*(paid or ()), ChooseMode(costs)), (ByMode(results),))


@sentence.reads(
    "once per turn , you can either : target <selection> ; equip this card to that target ,"
    " or : unequip this card and special summon it <stance>? ."
)
def _(host: Cards, how: Position | None) -> Sentence:
    once = Lead(limits=(Limit("its Union effect", follows_copy=True),))
    if isinstance(host, Pick):
        host = narrowed(host, Except(THIS_CARD)) or host
    return Several(
        (
            Activated(once, True, (Target(host),), (Equip(Role.THIS, Role.TARGETS),)),
            Activated(once, True, (), (SpecialSummon(Group(THIS_CARD, (Zone.SPELL,)), how),)),
        )
    )


# Continuous effects

standing = Rule[Sentence]("standing")
standing.reads("<statics> .", "<property> .")(Continuous)
standing.reads("(while | if) <condition> , <statics> .")(lambda test, it: Continuous(it, test))
standing.reads("<statics> [,] while <condition> .")(Continuous)
standing.reads("during <period> [only] , <statics> .")(lambda test, it: Continuous(it, test))
standing.reads("while this card is face-up (on the field | in the field zone) , <statics> .")(
    Continuous
)
standing.reads("if summoned this way , <statics> [while this card is in the monster zone] .")(
    lambda found: Continuous(found, as_trap_monster=True)
)


@standing.reads("[this card] cannot attack [during] the turn (it | this card) is <participles> .")
def _(patterns: Events) -> Sentence:
    earlier = Happened(tuple(replace(each, subject=Role.THIS) for each in patterns))
    return Continuous((Grant(Role.THIS, Ability.CANNOT_ATTACK),), earlier)


# Rush Duel's Requirement field

requirement = Rule[tuple[Lead, Steps]]("requirement").means({"none [.]": (Lead(), ())})
requirement.reads("<lead> [.]")(lambda found: (found, ()))
requirement.reads("<condition> .")(lambda test: (Lead(conditions=(test,)), ()))
requirement.reads("[activate this card by] <costs> .")(lambda paid: (Lead(), paid))
requirement.reads("<lead> , <costs> .")(lambda found, paid: (found, paid))
requirement.reads("activate this card <lead> .")(lambda found: (found, ()))
requirement.reads("<costs> during <period> .")(lambda paid, when: (Lead(conditions=(when,)), paid))
requirement.reads("<condition> (, | [,] and) <costs> .")(
    lambda test, paid: (Lead(conditions=(test,)), paid)
)


@requirement.reads("<condition> [,] [and] <lead> .")
def _(test: Condition, found: Lead) -> tuple[Lead, Steps]:
    return Lead(conditions=(test,)) + found, ()


@requirement.reads("maximum mode : <requirement>")
def _(inner: tuple[Lead, Steps]) -> tuple[Lead, Steps]:
    return Lead(conditions=(InMaximumMode(),)) + inner[0], inner[1]
