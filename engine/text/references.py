"""More ways to point at cards: by their number, by "the other", or with their place left out."""

from dataclasses import replace

from engine.effects.nouns import (
    MONSTER,
    Among,
    Cards,
    Count,
    Except,
    FaceUp,
    Filter,
    Group,
    InPosition,
    Pick,
    Role,
    Top,
)
from engine.effects.selections import ANY_MOVE, Handled
from engine.effects.words import ON_FIELD, Who, Zone
from engine.text.nouns import THIS_CARD, any_of, cards, located, per, role
from engine.text.parser import Rule
from engine.text.pronouns import Numbered

_GY = (Zone.GRAVEYARD,)
THIS_MONSTER = THIS_CARD.plus(*MONSTER.traits)
"""This card as one part of a pick, where it has to remain a filter."""

role.reads("all <number> [targets]")(lambda count: Numbered(count=count))
role.means(
    {
        "(both | them both | both [of] those (targets | monster | card))": Numbered(count=2),
        "all three targets": Numbered(count=3),
        "these targets": Role.TARGETS,
        "(these monster | them all)": Role.IT,
        "that other (monster | card) (from | in) (the | your) gy": Group(
            Filter((Among(Role.TARGETS), Except(Filter((Among(Role.AFFECTED),))))), _GY
        ),
    }
)
revenant = Rule[Role]("revenant").means({"(it | them)": Role.IT})
role.reads("<revenant> from (the | your) gy")(
    lambda which: Group(Filter((Among(which),)), _GY, Who.BOTH)
)

# A Trigger Effect is noticed only where its card already is, which is all that the asides say.
_ALREADY = r"\( if it was there when (the | that) (<head> was <fate> | summon resolved) \)"
cards.reads(rf"this card from (the | your) gy {_ALREADY} [,] or hand \( even if not \)")(
    lambda *_: Group(THIS_CARD, (Zone.GRAVEYARD, Zone.HAND))
)
cards.means(
    {
        "this equipped card": Group(THIS_CARD, (Zone.SPELL,)),
        "this monster from your hand or (your side of the | face-up) field": Group(
            THIS_CARD, (Zone.HAND, *ON_FIELD)
        ),
        "both card in your pendulum zone": Pick(Group(zones=(Zone.PENDULUM,)), 2, 2),
    }
)
cards.reads("the top <number>? card of their deck")(lambda count: Top(count or 1, Who.OPPONENT))
per.means({"for each": Count(Handled(fates=ANY_MOVE))})


def with_this_card(other: Role) -> Group:
    """As in "that monster and this card", for a step that must treat the two at once."""
    return Group(MONSTER.plus(any_of(Filter((Among(other),)), THIS_CARD)), ON_FIELD, Who.BOTH)


pair = Rule[Group]("pair_with_this")
pair.reads(
    "[both] <role> and this card [you control]", "[both] this card [you control] and <role>"
)(lambda other: with_this_card(other) if isinstance(other, Role) else None)

in_view = Rule[Cards]("in_view")


@in_view.reads("<cards>")
def _(found: Cards) -> Cards | None:
    """Cards with no place, whose position shows that they are anywhere on the field."""
    among = found.group if isinstance(found, Pick) else found
    if located(found) or not isinstance(among, Group):
        return None
    if not any(isinstance(trait, FaceUp | InPosition) for trait in among.filter.traits):
        return None
    anywhere = Group(among.filter, ON_FIELD, Who.BOTH)
    return replace(found, group=anywhere) if isinstance(found, Pick) else anywhere
