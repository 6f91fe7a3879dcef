"""Sentences about a monster as material: what it counts as, and what must go with it."""

from dataclasses import replace

from engine.effects.inherent import Companions, PassesAs, StandsIn
from engine.effects.nouns import MONSTER, Except, Filter
from engine.effects.words import Method
from engine.text.conditions import Methods
from engine.text.meanings import Sentence
from engine.text.parser import Rule
from engine.text.riders import rider
from engine.text.summon_rules import always

Use = tuple[Methods, Filter | None]
"""For which Summons, and of what."""

_THIS = "this [face-up] card [you control | on the field]"
use = Rule[Use]("use")
use.reads(
    f"if {_THIS} (is | would be) used <purpose> ,",
    f"(when using | if you use) {_THIS} <purpose> ,",
)(lambda why: why)

# The other materials

company = Rule[Filter]("company")
company.reads("must be <sort>")(lambda kind: kind)
company.reads("cannot be <sort>")(lambda kind: Filter((Except(kind),)))
_OTHERS = "[all] [the] other [synchro | xyz] material [monster]"


@rider.reads(f"<use> {_OTHERS} <company> .")
def _(why: Use, kind: Filter) -> Sentence | None:
    return None if why[1] else always(*(Companions(how, kind) for how in why[0]))


rider.reads("the other <method> material [monster] <company> .")(
    lambda how, kind: always(Companions(how, kind))
)
rider.reads("[this card] cannot be used <material_use> , unless all other material are <sort> .")(
    lambda methods, kind: always(*(Companions(how, kind) for how in methods))
)

# What it counts as

_ANY = PassesAs(())
guise = Rule[tuple[PassesAs, ...]]("guise").means(
    {
        "a tuner [monster]": (replace(_ANY, tuner=True),),
        "a non tuner [monster]": (replace(_ANY, tuner=False),),
    }
)
guise.reads("[a] level <number> [monster]")(lambda level: (replace(_ANY, level=level),))
guise.reads("[a] level <numbers> [monster]")(
    lambda levels: tuple(replace(_ANY, level=level) for level in levels)
)
guise.reads("a level <number> tuner [monster]")(
    lambda level: (replace(_ANY, level=level, tuner=True),)
)


@rider.reads("<use> (you can treat it | it can be treated) as <guise> .")
def _passing(why: Use, ways: tuple[PassesAs, ...]) -> Sentence:
    return always(*(replace(each, methods=why[0], summoned=why[1] or MONSTER) for each in ways))


rider.reads(f"{_THIS} can be treated as <guise> (when | if) used <purpose> .")(
    lambda ways, why: _passing(why, ways)
)


@rider.reads("for this card 's <method> summon , you can treat 1 <noun> you control as <guise> .")
def _(how: Method, kind: Filter, ways: tuple[PassesAs, ...]) -> Sentence:
    return always(*(replace(each, methods=(how,), material=kind) for each in ways))


rider.reads("for a synchro summon , you can substitute this card for any 1 <name> tuner .")(
    lambda name: always(StandsIn(Method.SYNCHRO, name))
)
_NAMED = (
    "any 1 fusion material [monster] [whose name is [specifically] (listed | mentioned)"
    " on the fusion monster [card] | mentioned by name on the fusion monster [card]]"
)
_THE_REST = "the other fusion material [monster] must be (correct | the correct one)"
rider.means(
    {
        f"(this card [in your hand , field , or gy] can be used as a substitute for"
        f" | you can substitute this card for) {_NAMED}"
        f" (, but | . [when you do this ,]) {_THE_REST} .": always(StandsIn(Method.FUSION)),
    }
)
