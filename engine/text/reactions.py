"""Continuous Effects that act: "instead" and "each time"."""

from dataclasses import replace

from engine.effects.conditions import On
from engine.effects.flow import Rescue
from engine.effects.nouns import Among, Cards, Except, FaceUp, Filter, Group, Pick, Role
from engine.effects.placing import PlaceFaceUp
from engine.effects.script import Limit
from engine.effects.statics import Modify
from engine.effects.steps import Apply, Counters, Draw, Life, LifeChange, Move, Step, Steps
from engine.effects.trees import rewritten
from engine.effects.words import ON_FIELD, Cause, Happening, Manner, Who, Zone
from engine.text.conditions import Events
from engine.text.meanings import Activated, Lead, Replacement, Sentence
from engine.text.nouns import THIS_CARD, narrowed
from engine.text.older import older
from engine.text.parser import Rule

Threat = tuple[tuple[Cause, ...], Who]
_EFFECT, _EITHER = (Cause.EFFECT,), (Cause.BATTLE, Cause.EFFECT)
_OPPOSING = "(an | your) opponent 's card effect"

threat = Rule[Threat]("threat").means(
    {
        "by battle": ((Cause.BATTLE,), Who.BOTH),
        "by [a] card effect": (_EFFECT, Who.BOTH),
        f"by {_OPPOSING}": (_EFFECT, Who.OPPONENT),
        "by battle or [by] [a] card effect": (_EITHER, Who.BOTH),
        f"by battle or [by] {_OPPOSING}": (_EITHER, Who.OPPONENT),
    }
)
endangered = Rule[Cards]("endangered").means(
    {
        "this [face-up] card [on the field | you control]": Role.THIS,
        "the equipped monster": Role.EQUIPPED,
    }
)


@endangered.reads("[a | an] <group>")
def _on_field(among: Group) -> Cards | None:
    return among if among.zones and set(among.zones) <= set(ON_FIELD) else None


endangered.reads("your <noun>")(lambda kind: Group(kind, ON_FIELD))
endangered.means({"a monster equipped with this card": Role.EQUIPPED})
endangered.reads("another <group>")(
    lambda among: narrowed(among, Except(THIS_CARD)) if _on_field(among) else None
)
Rule[Steps]("leaving_gy").means(
    {"banish this card": (Move(Group(THIS_CARD, (Zone.GRAVEYARD,)), Zone.BANISHED),)}
)
once = Rule[Limit]("once").means({"once per turn ,": Limit()})
_SPARED = Except(Filter((Among(Role.EVENT),)))


def _is_at_risk(part: object) -> bool:
    return isinstance(part, Pick) and not set(part.group.zones).isdisjoint(ON_FIELD)


@older.reads(
    "<once>? if <endangered> would be destroyed <threat>? , <you_can>? <costs> [,] instead .",
    "<once>? if <endangered> would be destroyed <threat>? [,] while this card is in your gy ,"
    " <you_can>? <leaving_gy> instead .",
)
def _(
    limit: Limit | None, cards: Cards, danger: Threat | None, optional: bool | None, paid: Steps
) -> Sentence:
    # A card that is about to be destroyed cannot be given up in place of another.
    others = rewritten(paid, lambda part: narrowed(part, _SPARED) if _is_at_risk(part) else part)
    rescue = Rescue(cards, *(danger or (_EITHER, Who.BOTH)))
    return Replacement(rescue, others, bool(optional), (limit,) if limit else ())


@older.reads(
    r"if exactly 1 <placed_group> \( and no other card \) would be destroyed <threat>? ,"
    " <you_can>? <costs> instead ."
)
def _(among: Group, danger: Threat | None, optional: bool | None, paid: Steps) -> Sentence:
    return Replacement(
        Rescue(among, *(danger or (_EITHER, Who.BOTH)), alone=True), paid, bool(optional), ()
    )


@older.reads(
    "if this face-up card is destroyed [while] in a monster zone , you can <step> ,"
    " instead of send it to the gy ."
)
def _(done: Step) -> Sentence | None:
    """It is played as a Trigger Effect, so the card does touch the GY."""
    destroyed = On(
        Happening.MOVE,
        Role.THIS,
        origins=(Zone.MONSTER,),
        destinations=(Zone.GRAVEYARD,),
        manner=Manner.DESTROY,
        standing=(FaceUp(),),
    )
    return (
        Activated(Lead((destroyed,)), True, (), (done,)) if isinstance(done, PlaceFaceUp) else None
    )


def _is_benefit(step: Step) -> bool:
    if isinstance(step, Life):
        return (step.change, step.who) in _GOOD_NEWS
    if isinstance(step, Apply) and isinstance(boost := step.static, Modify):
        return boost.cards is Role.THIS and isinstance(boost.amount, int) and boost.amount > 0
    if isinstance(step, Draw):
        return step.who is Who.YOU
    return isinstance(step, Counters) and step.change > 0


_GOOD_NEWS = ((LifeChange.GAIN, Who.YOU), (LifeChange.DAMAGE, Who.OPPONENT))


@older.reads(
    "each time <events> , [immediately [after it resolves ,]] <clause>"
    " [when (that (spell [card] | effect) | it) resolves | immediately after it resolves]"
    " <maximum>? ."
)
def _(patterns: Events, done: Steps, most: int | None) -> Sentence | None:
    """It is played as a mandatory Trigger Effect, which is a little later and counts events that
    come together as one. So only a benefit is read."""
    if most and isinstance(done[0], Counters):
        done = (replace(done[0], limit=most),)
    elif most or not all(map(_is_benefit, done)):
        return None
    return Activated(Lead(patterns), False, (), done)
