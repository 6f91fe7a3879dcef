"""Sentences about a card's effects: limits, oaths and remarks."""

from dataclasses import replace

from engine.effects.inherent import PerChain
from engine.effects.nouns import Except, Filter, Trait
from engine.effects.script import Limit
from engine.effects.statics import Deed, Lock, SetsAsSpell
from engine.effects.words import Who
from engine.text.conditions import Methods
from engine.text.locks import BY_DRAWING, save_by, summon_lock
from engine.text.meanings import (
    Continuous,
    EquipOnly,
    FromHand,
    Reach,
    Remark,
    Rider,
    Sentence,
    Several,
    WhenJustSet,
)
from engine.text.nouns import THIS_CARD
from engine.text.parser import Rule
from engine.text.statics import excepting

# Limits and oaths

_NO_RESPONSE = "(neither player can | your opponent cannot) activate card or effect in response to"

rider = Rule[Sentence]("rider").means(
    {
        r"\( you can only gain this effect once per turn . \)": Remark(),
        f"{_NO_RESPONSE} (this card 's activation | the activation of this card) .": Rider(
            Reach.CARD, unanswerable=True
        ),
        f"{_NO_RESPONSE} (this effect 's activation | the activation of this effect) .": Rider(
            Reach.PREVIOUS, unanswerable=True
        ),
        "(this effect can (only be used | be used only) | you can only use this effect) once"
        " while this card is face-up on the field .": Rider(Reach.PREVIOUS, Limit(per_duel=True)),
        "(this effect can (only be used | be used only) | you can only use this effect)"
        " once per turn .": Rider(Reach.PREVIOUS, Limit()),
        "this effect can only be used twice per turn .": Rider(Reach.PREVIOUS, Limit(times=2)),
        "this effect cannot be negated .": Rider(Reach.PREVIOUS, unnegatable=True),
        "card and effect cannot be activated in response to this effect 's activation .": Rider(
            Reach.PREVIOUS, unanswerable=True
        ),
    }
)
often = Rule[Limit]("often").means(
    {
        "once per turn": Limit(),
        "[up to] twice per turn": Limit(times=2),
        "[up to] thrice per turn": Limit(times=3),
        "once per duel": Limit(per_duel=True),
        "once per chain": PerChain(),
    }
)
which_effects = Rule[Reach]("which_effects").means(
    {
        "(this | the previous) effect": Reach.PREVIOUS,
        "(each | the) [monster] effect": Reach.ALL,
        "(each of the following | the following | each of these) effect": Reach.FOLLOWING,
        "each of the (preceding | previous) effect": Reach.EARLIER,
    }
)
use_limit = Rule[Rider]("use_limit")
use_limit.reads("you can [only] (use | activate | apply) <which_effects> of <name> <often>")(
    lambda reach, name, limit: Rider(reach, replace(limit, shared_as=f'"{name}"'), each=True)
)
use_limit.reads("the effect of <name> can only be used <often>")(
    lambda name, limit: Rider(Reach.ALL, replace(limit, shared_as=f'any effect of "{name}"'))
)
rider.reads("<use_limit> , and can only activate them while <condition> .")(
    lambda limit, test: replace(limit, condition=test)
)
rider.reads("<use_limit> .")(lambda limit: limit)
rider.reads(
    "you can only use 1 of (the following | these) effect of <name> per turn ,"
    " and only once that turn ."
)(lambda name: Rider(Reach.FOLLOWING, Limit(f'any of these effects of "{name}"')))
rider.reads("you can only activate 1 <name> per duel .")(
    lambda name: Rider(Reach.CARD, Limit(f'activations of "{name}"', per_duel=True))
)
rider.reads("you can only use 1 <name> effect per turn , and only once that turn .")(
    lambda name: Rider(Reach.ALL, Limit(f'any effect of "{name}"'))
)
use_limit.reads(
    "you can only activate 1 <name> per turn", "you can only activate <name> once per turn"
)(lambda name: Rider(Reach.CARD, Limit(f'activations of "{name}"', counts_negated=False)))
rider.reads("you can only special summon <name> once per turn this way .")(
    lambda name: Rider(Reach.PREVIOUS, Limit(f'Summons of "{name}" this way'))
)
activation_of = Rule[Reach]("activation_of").means(
    {
        "[during] the turn you activate this card": Reach.CARD,
        "[during] the turn you activate this effect": Reach.PREVIOUS,
        "[during] the turn this effect is activated": Reach.PREVIOUS,
        "[during] the turn this card is activated": Reach.CARD,
        "[during] the turn you activate (either | any) of (this card 's | these) effect": Reach.ALL,
        "[during] the turn you activate (either | these) effect": Reach.ALL,
    }
)
oath = Rule[Rider]("oath")
rider.reads(r"<oath> [\( (even if this card leaves the field | but you can [normal] set) \)] .")(
    lambda sworn: sworn
)


@rider.reads("<use_limit> , (also | and) <oath> .")
def _(limit: Rider, sworn: Rider) -> Sentence | None:
    is_alike = limit.reach is sworn.reach or (limit.reach, sworn.reach) == _ALL_THAT_FOLLOW
    return (
        replace(sworn, reach=limit.reach, limit=limit.limit, each=limit.each) if is_alike else None
    )


_ALL_THAT_FOLLOW = (Reach.FOLLOWING, Reach.ALL)
rider.reads("<use_limit> , and cannot <forbidden> <activation_of> .")(
    lambda limit, what, _: replace(limit, oath=what)
)


attack_ban = Rule[Lock]("attack_ban").means(
    {
        "your monster cannot attack": Lock(Who.YOU, Deed.ATTACK),
        "this card cannot (attack | declare an attack)": Lock(Who.YOU, Deed.ATTACK, THIS_CARD),
        "this card cannot attack [your opponent] directly": Lock(
            Who.YOU, Deed.ATTACK_DIRECTLY, THIS_CARD
        ),
        "(other monster [you control] cannot | only this card can) attack": Lock(
            Who.YOU, Deed.ATTACK, Filter((Except(THIS_CARD),))
        ),
    }
)
oath.reads("<attack_ban> <activation_of>")(lambda what, reach: Rider(reach, oath=what))
oath.reads("if you activate this effect , <attack_ban> [during] this turn")(
    lambda what: Rider(Reach.PREVIOUS, oath=what)
)
oath.reads(f"<no_search> <activation_of> {BY_DRAWING}")(lambda what, reach: Rider(reach, oath=what))
oath.reads("<locks> [,] <activation_of>")(
    lambda both, reach: Rider(reach, further_oaths=both) if both[0].who is Who.YOU else None
)


@oath.reads("<lock> <activation_of> [,] except by <methods> summon")
def _(what: Lock, reach: Reach, spared: Methods) -> Rider | None:
    sworn = save_by(what, spared)
    return Rider(reach, oath=sworn) if sworn and what.who is Who.YOU else None


@oath.reads("you cannot <summons> other monster <activation_of> <exception>?")
def _(how: Methods, reach: Reach, excluded: Trait | None) -> Rider | None:
    what = summon_lock(how, None, None)
    return Rider(reach, oath=excepting(what, excluded), spares_own=True) if what else None


@oath.reads("<lock> <activation_of> <exception>?")
def _(what: Lock, reach: Reach, excluded: Trait | None) -> Rider | None:
    return Rider(reach, oath=excepting(what, excluded)) if what.who is Who.YOU else None


@oath.reads("<lock> <exception> , <activation_of>")
def _(what: Lock, excluded: Trait, reach: Reach) -> Rider | None:
    return Rider(reach, oath=excepting(what, excluded)) if what.who is Who.YOU else None


rider.reads("if <condition> , you can activate this card from your hand .")(FromHand)
_JUST_SET = "you can activate (this card | it) the turn it was set"
rider.reads(f"if <condition> , {_JUST_SET} .")(WhenJustSet)
rider.reads(f"{_JUST_SET} [,] by <costs> .")(lambda paid: WhenJustSet(None, paid))
rider.reads("you can only activate this card (if | while) <condition> .")(
    lambda test: Rider(Reach.CARD, condition=test)
)
rider.reads("you can only activate this card during <period> .")(
    lambda test: Rider(Reach.CARD, condition=test)
)
rider.means(
    {
        "you can set this card from your hand to your spell & trap zone as a spell [card] .": (
            Continuous((SetsAsSpell(),))
        )
    }
)
rider.reads("(equip only | you can only equip this card) to [a | an] <noun> .")(EquipOnly)
rider.reads("equip only to [a | an] <noun> you control .")(lambda kind: EquipOnly(kind, Who.YOU))
_ALWAYS = r"\( this card is [also] always treated as (a | an)"
rider.reads(rf"{_ALWAYS} <name> (card | monster) . \)")(Remark)
rider.reads(rf"{_ALWAYS} <name> [card] and [a | an] <name> card . \)")(
    lambda *names: Several(tuple(map(Remark, names)))
)
rider.reads(r"\( this card ('s name | ) is always treated as <name> . \)")(lambda _: Remark())
