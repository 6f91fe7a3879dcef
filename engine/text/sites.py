"""Places that also say something about the card, and several places at once."""

from engine.effects import traits
from engine.effects.nouns import Except, FaceUp, Group, Role
from engine.effects.traits import FaceUpIn, Mark, Marked
from engine.effects.words import ON_FIELD, Who, Zone
from engine.text.disjunctions import anywhere_among
from engine.text.nouns import THIS_CARD, Place, Site, site
from engine.text.parser import Rule

_MONSTERS = (Zone.MONSTER,)
site.means(
    {
        "[that] this card points to": (Who.BOTH, _MONSTERS, (Marked(Mark.POINTED_TO),)),
        "in this card 's column": (Who.BOTH, ON_FIELD, (Marked(Mark.IN_COLUMN),)),
        "[you control] [that is] equipped to this card": (
            Who.BOTH,
            (Zone.SPELL,),
            (traits.EquippedTo(Role.THIS),),
        ),
        "in (the | an) extra monster zone": (
            Who.BOTH,
            _MONSTERS,
            (Marked(Mark.IN_EXTRA_MONSTER_ZONE),),
        ),
        "in (the | a) main monster zone": (
            Who.BOTH,
            _MONSTERS,
            (Marked(Mark.IN_MAIN_MONSTER_ZONE),),
        ),
        "in your other pendulum zone": (Who.YOU, (Zone.PENDULUM,), (Except(THIS_CARD),)),
        "(in | from) your face-up extra deck": (Who.YOU, (Zone.EXTRA,), (FaceUp(),)),
    }
)
site.reads("(in | from) <whose> main monster zone")(
    lambda who: (who, _MONSTERS, (Marked(Mark.IN_MAIN_MONSTER_ZONE),))
)
site.reads("in <whose> extra monster zone")(
    lambda who: (who, _MONSTERS, (Marked(Mark.IN_EXTRA_MONSTER_ZONE),))
)
site.reads("<place> in this card 's column")(
    lambda where: (where[0], where[1], (Marked(Mark.IN_COLUMN),))
)


@site.reads("face-up <place>")
def _(where: Place) -> Site | None:
    can_show = set(where[1]) <= {*ON_FIELD, Zone.EXTRA}
    return (*where, (FaceUp(),)) if can_show else None


shown_zone = Rule[tuple[Zone, ...]]("shown_zone").means(
    {
        "face-up [(from | on) your] [side of the] field": ON_FIELD,
        "[your] face-up [(from | in) your] extra deck": (Zone.EXTRA,),
        "[your] face-up [(from | in) your] monster zone": _MONSTERS,
        "[your] face-up [(from | in) your] spell & trap zone": (Zone.SPELL,),
    }
)


@site.reads("(in | from) your <zones> (, | [,] or | [,] and / or) <shown_zone> <further_zone>*")
def _(
    before: tuple[Zone, ...], shown: tuple[Zone, ...], after: tuple[tuple[Zone, ...], ...]
) -> Site:
    return Who.YOU, sum(after, before + shown), (FaceUpIn(shown),)


@site.reads("(in | from) your <shown_zone> <further_zone> <further_zone>*")
def _(
    shown: tuple[Zone, ...], second: tuple[Zone, ...], more: tuple[tuple[Zone, ...], ...]
) -> Site:
    return Who.YOU, sum(more, shown + second), (FaceUpIn(shown),)


site.means(
    {
        "you control in the extra monster zone": (
            Who.YOU,
            _MONSTERS,
            (Marked(Mark.IN_EXTRA_MONSTER_ZONE),),
        ),
        "you control that this card points to": (Who.YOU, _MONSTERS, (Marked(Mark.POINTED_TO),)),
        "you control that (is an equip card | are equip card | (is | are) equipped to a monster)": (
            Who.YOU,
            (Zone.SPELL,),
            (traits.EquippedTo(),),
        ),
    }
)
site.reads("(in | on | from) <whose> <zone> and <zone>")(
    lambda who, first, second: (who, first + second, ())
)


@site.reads("<place> [,] (or | and / or | and) [is | have] <place>")
def _(first: Place, second: Place) -> Site:
    if first[0] is second[0]:
        return first[0], tuple(dict.fromkeys(first[1] + second[1])), ()
    return anywhere_among(*(Group(zones=zones, whose=who) for who, zones in (first, second)))


site.reads("that (is | are) banished (or | and / or) <place>")(
    lambda where: (where[0], (Zone.BANISHED, *where[1]), ())
)
