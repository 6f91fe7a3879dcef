"""Clauses that do something."""

from enum import Enum, auto

from engine.effects import steps
from engine.effects.nouns import (
    ANY_CARD,
    Amount,
    Cards,
    Count,
    Except,
    FaceUp,
    Filter,
    Group,
    LifeOf,
    OfKind,
    Pick,
    Role,
    Top,
    Trait,
)
from engine.effects.selections import CountedPick, CountedTop
from engine.effects.steps import (
    Move,
    Negatable,
    Placing,
    Step,
    Steps,
    Until,
)
from engine.effects.trees import parts_of, rewritten
from engine.effects.words import ON_FIELD, Manner, Who, Zone
from engine.facts import EXTRA_DECK_KINDS, FAN_KINDS
from engine.text.nouns import THIS_CARD, Place, Span, any_of, located, multiplied, narrowed
from engine.text.parser import Rule

step = Rule[Step]("step").means({"end the battle phase": steps.EndBattlePhase()})

# Moving cards

Destination = tuple[Zone, Placing]
Traits = tuple[Trait, ...]

_OWNERS = "(the | your | their | (the | its | their) owner 's | (the | their) owners ')"
_DECK = f"{_OWNERS} [main] (deck | decks)"
destination = Rule[Destination]("destination").means(
    {
        f"to {_OWNERS} (hand | hands) [(/ | or) extra deck]": (Zone.HAND, Placing.PLAIN),
        "to (the | your) gy": (Zone.GRAVEYARD, Placing.PLAIN),
        f"(to | into) {_OWNERS} extra deck": (Zone.DECK, Placing.PLAIN),
        f"[back] (to | into) {_OWNERS} (deck | decks)": (Zone.DECK, Placing.PLAIN),
        f"[back] (to | into) {_DECK} (/ | or) extra deck": (Zone.DECK, Placing.PLAIN),
        f"(on | to) [the] top of {_DECK} [in any order]": (Zone.DECK, Placing.TOP),
        f"[back] (on | to) [the] top of {_DECK} in the same order": (
            Zone.DECK,
            Placing.BACK_ON_TOP,
        ),
        f"(on | to) the bottom of {_DECK} [in any order]": (Zone.DECK, Placing.BOTTOM),
    }
)
afterthought = Rule[Traits]("afterthought")
afterthought.reads("<exception>")(lambda excluded: (excluded,))
afterthought.reads("[,] <detail> <exception>?")(lambda more, but: (*more, but) if but else more)


def qualified(cards: Cards, traits: Traits | None) -> Cards | None:
    """A selection with the words that trail after its verb's other objects."""
    found: Cards | None = cards
    for trait in traits or ():
        found = found and narrowed(found, trait)
    return found


_MOVE = "(add | send | return | shuffle | place)"


@step.reads(f"{_MOVE} <selection> [,] <destination> <afterthought>?")
def _moved(cards: Cards, to: Destination, traits: Traits | None = None) -> Step | None:
    chosen = qualified(cards, traits)
    return Move(chosen, to[0], placing=to[1]) if chosen else None


step.reads(f"{_MOVE} <destination> [,] <selection>")(lambda to, cards: _moved(cards, to))


_NOT_EXTRA = Except(
    Filter((any_of(*(Filter((OfKind(k),)) for k in sorted(EXTRA_DECK_KINDS - FAN_KINDS))),))
)


@step.reads(f"{_MOVE} <selection> [,] (to | into) {_OWNERS} main deck <afterthought>?")
def _(cards: Cards, traits: Traits | None) -> Step | None:
    """An Extra Deck monster would not get there, so it cannot be picked."""
    fewer = narrowed(cards, _NOT_EXTRA) if isinstance(cards, Pick) else cards
    return _moved(fewer, (Zone.DECK, Placing.PLAIN), traits) if fewer else None


@step.reads(f"{_MOVE} <group> <destination> <bounded_by>")
def _(among: Group, to: Destination, bound: tuple[Amount, bool]) -> Step | None:
    return _moved(CountedPick(among, amount=bound[0], up_to=bound[1]), to) if among.zones else None


step.reads("send card from the top of <whose> deck to the gy [,] equal to <amount>")(
    lambda who, value: Move(CountedTop(1, who, value), Zone.GRAVEYARD)
)


@step.reads(f"{_MOVE} <selection> [,] or <selection> <destination>")
def _(first: Cards, second: Cards, to: Destination) -> Step | None:
    options = tuple((Move(cards, to[0], placing=to[1]),) for cards in (first, second))
    return steps.OneOf(options) if Top in (type(first), type(second)) else None


@step.reads(f"place <selection> on [either] the top or bottom of {_DECK} [in any order]")
def _(cards: Cards) -> Step:
    ends = (Placing.TOP, Placing.BOTTOM)
    return steps.OneOf(tuple((Move(cards, Zone.DECK, placing=end),) for end in ends))


@step.reads("send up to <number> card from the top of your deck to the gy")
def _(most: int) -> Step | None:
    options = tuple((Move(Top(count), Zone.GRAVEYARD),) for count in range(1, min(most, 10) + 1))
    return steps.OneOf(options) if 1 < len(options) == most else None


passive = Rule[tuple[Zone, Manner, Placing]]("passive").means(
    {
        "destroyed": (Zone.GRAVEYARD, Manner.DESTROY, Placing.PLAIN),
        "banished": (Zone.BANISHED, Manner.MOVE, Placing.PLAIN),
    }
)
passive.reads("(sent | returned | shuffled | placed | added) <destination>")(
    lambda to: (to[0], Manner.MOVE, to[1])
)
step.reads("<holder> (is | are) <passive>")(lambda cards, how: Move(cards, *how))
step.reads("<player> (send | sends) the top <number>? card (of | from) their deck to the gy")(
    lambda who, count: Move(Top(count or 1, who), Zone.GRAVEYARD)
)
step.reads("destroy (<selection> | <in_view>)")(
    lambda cards: Move(cards, Zone.GRAVEYARD, Manner.DESTROY)
)
step.reads("banish <selection>", "remove <selection> from play", "remove from play <selection>")(
    lambda cards: Move(cards, Zone.BANISHED)
)
step.reads(
    r"banish <selection> ([,] face-down | \( face-down \))", r"banish \( face-down \) <selection>"
)(lambda cards: Move(cards, Zone.BANISHED, placing=Placing.FACE_DOWN))
at_random = Rule[bool]("at_random").means({"random [face-down]": True})


@step.reads("banish <number> or <number> <at_random>? card [of your choice] <place> , face-down")
def _(few: int, many: int, blindly: bool | None, where: Place) -> Step:
    among = Group(Filter((FaceUp(face_up=False),)) if blindly else ANY_CARD, where[1], where[0])
    picks = (Pick(among, count, count, at_random=bool(blindly)) for count in (few, many))
    return steps.OneOf(
        tuple((Move(pick, Zone.BANISHED, placing=Placing.FACE_DOWN),) for pick in picks)
    )


@step.reads("discard <cards> [to the gy]")
def _(cards: Cards) -> Step | None:
    held = Group(THIS_CARD, (Zone.HAND,)) if cards is Role.THIS else located(cards, Zone.HAND)
    return Move(held, Zone.GRAVEYARD, Manner.DISCARD) if held else None


_HAND = Group(zones=(Zone.HAND,))
_THEIR_HAND = Group(zones=(Zone.HAND,), whose=Who.OPPONENT)
step.means(
    {
        "discard your [entire] hand": Move(_HAND, Zone.GRAVEYARD, Manner.DISCARD),
        "send your entire hand to the gy": Move(_HAND, Zone.GRAVEYARD),
        "shuffle your deck": steps.ShuffleDeck(),
        "look at your opponent 's hand": steps.Reveal(_THEIR_HAND, privately=True),
    }
)


@step.reads("your opponent discards <number> <at_random>? card [from their hand]")
def _(count: int, blindly: bool | None) -> Step:
    pick = Pick(_THEIR_HAND, count, count, Who.OPPONENT, bool(blindly))
    return Move(pick, Zone.GRAVEYARD, Manner.DISCARD)


@step.reads("tribute <cards>", "offer <cards> as a tribute")
def _(cards: Cards) -> Step | None:
    controlled = located(cards, Zone.MONSTER)
    return Move(controlled, Zone.GRAVEYARD, Manner.TRIBUTE) if controlled else None


def _detached(cards: Cards) -> Step:
    return Move(cards, Zone.GRAVEYARD, Manner.DETACH)


_OWN_MATERIALS = Group(among=Role.MATERIALS)
step.reads("detach <span> ([xyz] material from this card | of this card 's [xyz] material)")(
    lambda many: _detached(Pick(_OWN_MATERIALS, *many))
)
step.reads("detach <span> [xyz] material [from [a | an] [xyz] monster] you control")(
    lambda many: _detached(Pick(Group(zones=(Zone.MATERIAL,)), *many))
)
step.reads("detach <span> [xyz] material from [a | an] [xyz] monster on (the | either) field")(
    lambda many: _detached(Pick(Group(zones=(Zone.MATERIAL,), whose=Who.BOTH), *many))
)
step.means(
    {
        "detach all ([xyz] material from this card | [of] (this card 's | its) [xyz]"
        " material)": _detached(_OWN_MATERIALS)
    }
)

# Showing, choosing and drawing


def _is_in_deck(cards: Cards) -> bool:
    """Effects that answer a search look for the Deck in the step that moves the card."""
    return isinstance(cards, Pick) and Zone.DECK in cards.group.zones


step.reads("(reveal | excavate | show) <selection> [to your opponent | and show (it | them)]")(
    lambda cards: None if _is_in_deck(cards) else steps.Reveal(cards)
)
step.reads("look at <selection>")(lambda cards: steps.Reveal(cards, privately=True))
step.reads("your opponent excavates the top <number>? card of their deck")(
    lambda count: steps.Reveal(Top(count or 1, Who.OPPONENT))
)
step.reads("your opponent places <role> <destination>")(
    # They would not order the cards to suit you.
    lambda cards, to: Move(
        cards, to[0], placing=Placing.BACK_ON_TOP if to[1] is Placing.TOP else to[1]
    )
)
older_word = Rule[bool]("older_word").means({"select": True, "choose": False})


@step.reads("<older_word> <selection>")
def _(may_target: bool, cards: Cards) -> Step | None:
    in_sight = isinstance(cards, Pick) and not _is_in_deck(cards)
    return steps.Choose(cards, may_target) if in_sight else None


@step.reads("your opponent chooses <span> <noun> (on their field | they control)")
def _(many: Span, kind: Filter) -> Step:
    return steps.Choose(Pick(Group(kind, ON_FIELD, Who.OPPONENT), *many, Who.OPPONENT))


errand_for_it = Rule[Step]("errand_for_it")
errand_for_it.reads("<step>")(lambda one: one if getattr(one, "cards", None) is Role.IT else None)


def _either_with(cards: Cards, *ways: Step) -> Step:
    options = tuple((rewritten(way, lambda p: cards if p is Role.IT else p),) for way in ways)
    return steps.OneOf(options) if len(ways) > 1 else options[0][0]


step.reads("take <selection> [,] and [either] <errand_for_it> [,] or <errand_for_it>")(_either_with)
step.reads("add <selection> to your hand [,] or <errand_for_it> <exception>?")(
    lambda cards, way, but: (
        _either_with(found, Move(Role.IT, Zone.HAND), way)
        if isinstance(cards, Pick) and (found := narrowed(cards, but))
        else None
    )
)
step.reads("[either] add to your hand [,] or <other_errand> [,] <selection>")(
    lambda other, cards: _either_with(cards, Move(Role.IT, Zone.HAND), other)
)
Rule[Step]("other_errand").means(
    {
        "special summon": steps.SpecialSummon(Role.IT),
        "banish": Move(Role.IT, Zone.BANISHED),
        "set": steps.SetCard(Role.IT),
        "send to the gy": Move(Role.IT, Zone.GRAVEYARD),
    }
)


@step.reads("(select | choose) <selection> [,] and <errand_for_it>")
def _(cards: Cards, way: Step) -> Step | None:
    return _either_with(cards, way) if _is_in_deck(cards) else None


@step.reads("choose <selection> [,] and either <errand_for_it> [,] or <errand_for_it>")
def _(cards: Cards, *ways: Step) -> Step | None:
    return _either_with(cards, *ways) if _is_in_deck(cards) else None


drawer = Rule[Who]("drawer").means({"draw": Who.YOU})
# With no subject, "draws" belongs to whoever did the thing before, who is not you.
drawer.reads("<player> (draw | draws)")(lambda who: who)


@step.reads("<drawer> <number> [additional | more] card <per>?")
def _(who: Who, count: int, by: Amount | None) -> Step:
    return steps.Draw(multiplied(count, by), who)


step.reads("<drawer> [a number of] card [,] equal to <amount>")(
    lambda who, value: steps.Draw(value, who)
)
step.reads("draw [card] until you have <number> [card] in your hand")(steps.DrawUpTo)

# Negation, control, and effects that last

negatable = Rule[Negatable]("negatable").means(
    {
        "(the | that | its) [spell / trap] activation": Negatable.ACTIVATION,
        "(the | that) [activated] effect": Negatable.EFFECT,
        "(the | that) attack": Negatable.ATTACK,
        "(the | that) [normal | special] summon": Negatable.SUMMON,
        "the summon or activation": Negatable.SUMMON_OR_ACTIVATION,
    }
)
step.reads("negate <negatable>")(steps.Negate)

_AFTERWARDS = "[after this (card | effect) (resolves | is activated)]"
until = Rule[Until]("until").means(
    {
        "(until the end of (this | the) turn | until the end phase)": Until.END_OF_TURN,
        f"(for the rest of (this | the) turn {_AFTERWARDS}"
        " | [during] this turn | until the end phase of this turn)": Until.END_OF_TURN,
        "until (the end [phase] of your opponent 's next turn | your opponent 's next end phase)": (
            Until.END_OF_OPPONENTS_NEXT_TURN
        ),
        "until (the end of (your | the) opponent 's turn | your opponent 's end phase)": (
            Until.END_OF_OPPONENTS_TURN
        ),
        (f"until the end [phase] of your next turn {_AFTERWARDS}"): Until.END_OF_YOUR_NEXT_TURN,
        f"until the end [phase] of the next turn {_AFTERWARDS}": Until.END_OF_NEXT_TURN,
        "until the end of your turn": Until.END_OF_YOUR_TURN,
        "until your next standby phase": Until.YOUR_NEXT_TURN,
        "for the rest of this duel [after you activate this card]": Until.FOREVER,
        "during the turn (it is | they are) special summoned": Until.END_OF_TURN,
        "during that damage calculation only": Until.END_OF_BATTLE,
        "(from (that | this) battle | until the end of (the | this) damage step)": (
            Until.END_OF_BATTLE
        ),
    }
)
duration = Rule[Until]("duration")
# What a resolved effect has done never depends on its card, so the reminder adds nothing.
EVEN_IF = r"[\( even if this card leaves the field \)]"
duration.reads(f"[,] <until> {EVEN_IF}", r"\( <until> \)")(lambda how_long: how_long)
step.reads("(take | gain) control of <selection> <duration>?")(
    lambda cards, how_long: (
        steps.TakeControl(cards, how_long or Until.FOREVER)
        if how_long in (None, Until.END_OF_TURN)
        else None
    )
)

clause = Rule[Steps]("clause")


@clause.reads("<step>")
def _(one: Step) -> Steps | None:
    # "Each player draws 1 card for each monster they control" is a number for each of them.
    amount = one.count if isinstance(one, steps.Draw) else getattr(one, "amount", 0)
    is_shared = getattr(one, "who", None) is Who.BOTH and any(
        type(part) is Group or isinstance(part, LifeOf | Count) for part in parts_of(amount)
    )
    return None if is_shared else (one,)


def in_sequence(first: Steps, more: tuple[Steps, ...]) -> Steps:
    return sum(more, first)


class Joint(Enum):
    THEN = auto()
    AND_IF_YOU_DO = auto()
    ALSO = auto()
    ALSO_AFTER_THAT = auto()
    BUT = auto()
    OTHERWISE = auto()
    IF_YOU_DO_NOT = auto()


joint = Rule[Joint]("joint").means(
    {
        "[,] [and] then [,]": Joint.THEN,
        "([,] and if (you do [that] | it does) , | [,] and | ,)": Joint.AND_IF_YOU_DO,
        ", [and] also [,]": Joint.ALSO,
        ", [and] also [,] after that [,]": Joint.ALSO_AFTER_THAT,
        "[,] but": Joint.BUT,
    }
)
clause.reads(r"<step> \( but <clause> \)")(lambda one, price: (one, steps.IfDone(price)))
