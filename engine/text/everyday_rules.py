"""Players' everyday words for what holds: abilities, limits and Summoning rules."""

from engine.effects.conditions import Condition, Exists
from engine.effects.inherent import Alias, NoStandIns
from engine.effects.nouns import (
    Cards,
    Filter,
    Group,
    Role,
    Trait,
)
from engine.effects.script import Limit
from engine.effects.statics import Ability, Deed, ExtraNormalSummon, Grant, Lock, Static, Victory
from engine.effects.steps import Steps
from engine.effects.words import (
    ON_FIELD,
    Method,
    Position,
    Who,
    Zone,
)
from engine.text import riders, sequels, statics
from engine.text.everyday import OWN_NAME
from engine.text.meanings import (
    Continuous,
    EquipOnly,
    FromHand,
    Reach,
    Remark,
    Rider,
    Sentence,
    Several,
    SummonRule,
)
from engine.text.parser import Rule
from engine.text.procedures import procedure, summon_place

_FROM_MATERIALS = (Method.RITUAL, Method.FUSION, Method.SYNCHRO, Method.XYZ, Method.LINK)

# What holds

statics.ability.means(
    {
        "[has | have] piercing": (Ability.PIERCING,),
        "may attack directly": (Ability.DIRECT_ATTACK,),
        "may attack each opposing monster once": (Ability.ATTACKS_ALL,),
        "may attack twice": (Ability.SECOND_ATTACK,),
    }
)
statics.static.means(
    {
        "you win": (Victory(),),
        "nobody can search or draw": (Lock(Who.BOTH, Deed.ADD_TO_HAND, origins=(Zone.DECK,)),),
    }
)
sequels.necessity.means({"it must stay there": Exists(Group(among=Role.THIS))})


@statics.static.reads("you get an extra normal summon of (a | an) <noun> <exception>?")
def _(kind: Filter, excluded: Trait | None) -> tuple[Static, ...]:
    return (ExtraNormalSummon(kind.plus(excluded) if excluded else kind),)


protection = Rule[tuple[Ability, ...]]("protection").means(
    {
        "battle cannot destroy": (Ability.SURVIVES_BATTLE,),
        "effect cannot destroy": (Ability.SURVIVES_EFFECTS,),
        "neither battle nor effect can destroy": (
            Ability.SURVIVES_BATTLE,
            Ability.SURVIVES_EFFECTS,
        ),
        "opposing effect cannot destroy": (Ability.SURVIVES_OPPOSING_EFFECTS,),
        "opposing trap cannot destroy": (Ability.SURVIVES_OPPOSING_TRAPS,),
        "opposing effect cannot target": (Ability.UNTARGETABLE,),
        "opposing effect can neither target nor destroy": (
            Ability.UNTARGETABLE,
            Ability.SURVIVES_OPPOSING_EFFECTS,
        ),
    }
)


@statics.static.reads("<protection> <holder>")
def _(abilities: tuple[Ability, ...], cards: Cards) -> tuple[Static, ...]:
    return tuple(Grant(cards, each) for each in abilities)


# Limits and rules


def _rule(**changes: object) -> SummonRule:
    return SummonRule(tuple(changes.items()))


_BY_NAME = Limit(f'"{OWN_NAME}"')
riders.rider.means(
    {
        "hard once per turn .": Rider(Reach.PREVIOUS, _BY_NAME, each=True),
        "each effect is hard once per turn .": Rider(Reach.ALL, _BY_NAME, each=True),
        "one of its effect per turn .": Rider(Reach.ALL, Limit(f'any effect of "{OWN_NAME}"')),
        "one activation per turn .": Rider(
            Reach.CARD, Limit(f'activations of "{OWN_NAME}"', counts_negated=False)
        ),
        "that summon is hard once per turn .": Rider(
            Reach.PREVIOUS, Limit(f'Summons of "{OWN_NAME}" this way')
        ),
        "no normal summon or set .": _rule(normal=False),
        "no substitute material .": Continuous((NoStandIns(),)),
        "no special summon .": _rule(special=False),
    }
)
riders.rider.reads("never <methods> material .")(lambda how: _rule(not_material_for=how))
riders.rider.reads("playable from hand while <condition> .")(FromHand)
riders.rider.reads("always (a | an) <name> card .")(Remark)
riders.rider.reads("always named <name> .", "its ritual spell is <name> .")(lambda _: Remark())
riders.rider.reads("it equips to (a | an) <noun> only .")(EquipOnly)
riders.rider.reads("its maximum pieces are <name> and <name> .")(
    lambda *names: _rule(maximum_pieces=names)
)


riders.activation_of.means(
    {
        "in the turn you activate it": Reach.CARD,
        "in the turn you use this effect": Reach.PREVIOUS,
    }
)


@riders.rider.reads("no special summons <origin>? <activation_of> <exception>? .")
def _(where: tuple[Zone, ...] | None, reach: Reach, excluded: Trait | None) -> Sentence:
    lock = Lock(Who.YOU, Deed.SPECIAL_SUMMON, origins=where or ())
    return Rider(reach, oath=statics.excepting(lock, excluded))


@riders.rider.reads("<method> summon only .")
def _(how: Method) -> Sentence | None:
    return _rule(first_by=how, only_that_way=True) if how in _FROM_MATERIALS else None


@riders.rider.reads("<proviso>? [,] you may special summon it from hand <stance>? <means>? .")
def _(test: Condition | None, how: Position | None, paid: Steps | None) -> Sentence:
    return procedure(test, (Zone.HAND,), how, paid)


@riders.rider.reads("its first special summon is from hand <means> .")
def _(paid: Steps) -> Sentence:
    return Several((procedure(None, (Zone.HAND,), None, paid), _rule(first_by=Method.SPECIAL)))


summon_place.means({"from hand": (Zone.HAND,)})


@riders.rider.reads("named <name> on the field and in the gy .")
def _(name: str) -> Sentence:
    return Continuous((Alias(name, (*ON_FIELD, Zone.GRAVEYARD)),))
