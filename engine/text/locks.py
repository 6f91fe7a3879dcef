"""Clauses that forbid a player something."""

from dataclasses import replace

from engine.effects.nouns import ANY_CARD, MONSTER, Except, Filter
from engine.effects.statics import Deed, Lock
from engine.effects.words import ON_FIELD, Method, Who, Zone
from engine.text.conditions import Methods
from engine.text.nouns import THIS_CARD, exception
from engine.text.parser import Rule
from engine.text.statics import Statics, excepting, static

_DEEDS = {
    Method.NORMAL: Deed.NORMAL_SUMMON,
    Method.TRIBUTE: Deed.NORMAL_SUMMON,
    Method.FLIP: Deed.FLIP_SUMMON,
}

forbidden = Rule[Lock]("forbidden").means(
    {
        "conduct (your | the | their) battle phase": Lock(Who.YOU, Deed.BATTLE_PHASE),
        "(attack | declare an attack | declare attacks)": Lock(Who.YOU, Deed.ATTACK),
        "(attack directly | declare a direct attack)": Lock(Who.YOU, Deed.ATTACK_DIRECTLY),
        "activate card or effect": Lock(Who.YOU, Deed.ACTIVATE),
        "draw [any] card by card effect": Lock(Who.YOU, Deed.DRAW_BY_EFFECT),
        "normal summon (/ | or) set [monster]": Lock(
            Who.YOU, Deed.NORMAL_SUMMON, MONSTER, further_deeds=(Deed.SET,)
        ),
    }
)
barred_cards = Rule[Filter]("barred_cards").means({"this card": THIS_CARD})
barred_cards.reads("[any | a | an] <noun>")(lambda kind: kind)


@forbidden.reads("<summons> <barred_cards>? <origin>?")
def _(how: Methods, kind: Filter | None, where: tuple[Zone, ...] | None) -> Lock | None:
    if kind and Except(THIS_CARD) in kind.traits:
        return None  # "Other monsters" are other than those that the effect Summons.
    first, *rest = dict.fromkeys(_DEEDS.get(each, Deed.SPECIAL_SUMMON) for each in how)
    covered = {each for each in Method if _DEEDS.get(each, Deed.SPECIAL_SUMMON) in (first, *rest)}
    methods = () if covered == set(how) else how
    return Lock(Who.YOU, first, kind or ANY_CARD, where or (), tuple(rest), methods)


forbidden.reads("(attack | declare an attack | declare attacks) with <barred_cards>")(
    lambda kind: Lock(Who.YOU, Deed.ATTACK, kind)
)
forbidden.reads("attack directly with <barred_cards>")(
    lambda kind: Lock(Who.YOU, Deed.ATTACK_DIRECTLY, kind)
)
forbidden.reads("set <barred_cards>")(lambda kind: Lock(Who.YOU, Deed.SET, kind))


@forbidden.reads(
    "activate <barred_cards> [or effect]",
    "activate <barred_cards> ['s | '] effect",
    "activate the effect of <barred_cards>",
)
def _(kind: Filter) -> Lock | None:
    return Lock(Who.YOU, Deed.ACTIVATE, kind) if kind.traits else None


lock = Rule[Lock]("lock")
lock.reads("<player> cannot <forbidden>")(lambda who, what: replace(what, who=who))
lock.reads("neither player can <forbidden>")(lambda what: replace(what, who=Who.BOTH))


@lock.reads("<player> can only <forbidden>")
def _(who: Who, what: Lock) -> Lock | None:
    is_clear = (
        what.filter.traits and not what.origins and what.deed not in (Deed.ACTIVATE, Deed.SET)
    )
    return replace(what, who=who, filter=Filter((Except(what.filter),))) if is_clear else None


exception.reads("[,] except (with | those of | that of) <barred_cards>")(Except)
static.reads("<lock> <exception>?")(lambda what, excluded: (excepting(what, excluded),))

static.reads("<plain_noun> , and their effect on the field , cannot be activated")(
    lambda kind: (Lock(Who.BOTH, Deed.ACTIVATE, kind, (Zone.HAND, *ON_FIELD)),)
)

_HARMS = {"battle damage": (Deed.TAKE_BATTLE_DAMAGE,), "effect damage": (Deed.TAKE_EFFECT_DAMAGE,)}
harm = Rule[tuple[Deed, ...]]("harm").means(
    _HARMS | {"[further] damage": (Deed.TAKE_BATTLE_DAMAGE, Deed.TAKE_EFFECT_DAMAGE)}
)
_HALVED = {
    Deed.TAKE_BATTLE_DAMAGE: Deed.TAKE_FULL_BATTLE_DAMAGE,
    Deed.TAKE_EFFECT_DAMAGE: Deed.TAKE_FULL_EFFECT_DAMAGE,
}


@static.reads("<player> (take | takes) no <harm>")
def _spared(who: Who, deeds: tuple[Deed, ...]) -> Statics:
    return (Lock(who, deeds[0], further_deeds=deeds[1:]),)


static.reads("neither player takes [any] <harm>")(lambda deeds: _spared(Who.BOTH, deeds))
static.reads("(any | all) <harm> <player> (take | takes) is halved")(
    lambda deeds, who: _spared(who, tuple(_HALVED[each] for each in deeds))
)
