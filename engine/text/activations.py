"""Events that activate a card or an effect, and what that effect targets or would do."""

from dataclasses import replace

from engine.effects.conditions import CARD_ACTIVATION, Answering, Condition, Happened, On, WouldMove
from engine.effects.nouns import MONSTER, Cards, Except, Filter, Group, Role
from engine.effects.words import EVERYWHERE, Happening, Who, Zone
from engine.text.conditions import Events, Subject, about, event
from engine.text.history import record
from engine.text.meanings import Lead
from engine.text.nouns import THIS_CARD, Place
from engine.text.parser import Rule
from engine.text.sentences import lead_part

_AS_A_MONSTER = (Zone.MONSTER, Zone.HAND, Zone.GRAVEYARD, Zone.BANISHED, Zone.EXTRA)


def _is_monster(kind: Role | Filter | None) -> bool:
    return isinstance(kind, Filter) and MONSTER.traits[0] in kind.traits


def _effect_of(kind: Filter) -> On:
    """A monster in a Pendulum Zone, or one that is equipped, activates a Spell's effects."""
    return On(Happening.ACTIVATE, kind, origins=_AS_A_MONSTER if _is_monster(kind) else ())


def _card(kind: Filter) -> On | None:
    is_playable = kind.traits and not _is_monster(kind)
    return On(Happening.ACTIVATE, kind, details=(CARD_ACTIVATION,)) if is_playable else None


monster_effect = Rule[On]("monster_effect")
monster_effect.reads("[a | an] <plain_noun> ['s] effect")(
    lambda kind: _effect_of(kind) if _is_monster(kind) else None
)
monster_effect.means({"another monster 's effect": _effect_of(MONSTER.plus(Except(THIS_CARD)))})

card_use = Rule[On]("card_use")
card_use.reads("[a | an] <noun>")(_card)
card_use.reads("[a | an] <plain_noun> [,] or [its] effect")(
    lambda kind: (
        None if _is_monster(kind) else On(Happening.ACTIVATE, kind if kind.traits else None)
    )
)
card_use.means({"a card": On(Happening.ACTIVATE, details=(CARD_ACTIVATION,))})
further_use = Rule[On]("further_use")
further_use.reads(", <card_use>")(lambda pattern: pattern)

activated = Rule[Events]("activated")
activated.reads("<card_use>", "<monster_effect>")(lambda pattern: (pattern,))
activated.reads("(an | the) effect of <someone>")(lambda kind: (_effect_of(kind),))
activated.reads("<card_use> <further_use>* [,] or <monster_effect> [,]")(
    lambda first, more, last: (first, *more, last)
)
activated.reads("<monster_effect> [,] or <card_use> [,]")(lambda *both: both)

venue = Rule[Place]("venue")
venue.reads("(in | on) the <zones>")(lambda where: (Who.BOTH, where))
venue.reads("(in | on) <whose> <zones>")(lambda who, where: (who, where))
venue.reads("(in | on) their <zones>")(lambda where: (Who.OPPONENT, where))


def _located(patterns: Events, where: Place | None, who: Who = Who.BOTH) -> Events | None:
    side, zones = where or (Who.BOTH, ())
    found = tuple(replace(each, player=side if who is Who.BOTH else who) for each in patterns)
    if not zones:
        return found
    if len(found) > 1 or not _is_monster(found[0].subject):
        return None  # A Spell that is played from the hand is activated on the field.
    return (replace(found[0], origins=tuple(z for z in _AS_A_MONSTER if z in zones)),)


event.reads("<activated> is activated <venue>?", "<activated> <venue> is activated")(_located)
event.reads("<player> (activate | activates) <activated> <venue>?")(
    lambda who, patterns, where: _located(patterns, where, who)
)
event.reads("an opponent activates <activated>")(lambda found: _located(found, None, Who.OPPONENT))


@event.reads("<subject> activates (its | an) effect", "(an | the) effect of <subject> is activated")
def _effect_at(who: Subject) -> Events | None:
    found = about(who, On(Happening.ACTIVATE, origins=(Zone.MONSTER,) if who[2] else _AS_A_MONSTER))
    return (found,) if found and _is_monster(who[0]) else None


event.reads("<subject> 's effect is activated")(_effect_at)


@record.reads("<activated> (was | has been) activated <venue>?")
def _(patterns: Events, where: Place | None) -> Happened | None:
    found = _located(patterns, where)
    return Happened(found) if found else None


@record.reads("<player> [have | has] activated <activated> <venue>?")
def _(who: Who, patterns: Events, where: Place | None) -> Happened | None:
    found = _located(patterns, where, who)
    return Happened(found) if found else None


# What it targets

_ALONE = r"\( and no other (card | one) \)"
aim = Rule[Answering]("aim").means(
    {
        "this [face-up] card [on the field]": Answering(Role.THIS),
        f"this [face-up] card [on the field] {_ALONE}": Answering(Role.THIS, alone=True),
    }
)
aim.reads("(a | an) <placed_group>")(Answering)


@aim.reads(
    f"[exactly] 1 <group> {_ALONE}", f"(a | an) <group> {_ALONE}", "exactly 1 <placed_group>"
)
def _(among: Group) -> Answering:
    cards: Cards = among if among.zones else Group(among.filter, EVERYWHERE, Who.BOTH)
    return Answering(cards, alone=True)


aimed = Rule[Events]("aimed")


@aimed.reads("<event> that targets <aim>")
def _aimed(patterns: Events, test: Answering) -> Events | None:
    answers = all(each.happening is Happening.ACTIVATE for each in patterns)
    return tuple(replace(each, provided=test) for each in patterns) if answers else None


aimed.reads("<activated> that targets <aim> is activated")(_aimed)

# Only with "when": by the time an "if" is looked at, the chain has resolved.
lead_part.reads("when <aimed>")(lambda patterns: Lead(patterns, says_when=True))
lead_part.reads("when <aimed> [,] or when <event>", "when <event> [,] or when <aimed>")(
    lambda first, second: Lead(first + second, says_when=True)
)
lead_part.reads("when <aimed> [,] and <condition>")(
    lambda patterns, test: Lead(patterns, (test,), says_when=True)
)

# What it would do

Route = tuple[Zone, Zone]
route = Rule[Route]("route").means(
    {
        "● special summon from the deck .": (Zone.DECK, Zone.MONSTER),
        "● special summon from the gy .": (Zone.GRAVEYARD, Zone.MONSTER),
    }
)


@route.reads("● (add | send) a card from the <zone> to the <zone> .")
def _(start: tuple[Zone, ...], goal: tuple[Zone, ...]) -> Route | None:
    return (start[0], goal[0]) if len(start) == len(goal) == 1 else None


routes = Rule[Condition]("routes")
routes.reads("<route> <route>*")(lambda first, more: WouldMove((first, *more)))
