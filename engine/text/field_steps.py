"""Clauses that Set, place, turn, equip or mark cards on the field."""

from engine.effects import placing, steps
from engine.effects.nouns import Cards, Filter, Group, Pick, Role, Trait
from engine.effects.placing import PlaceFaceUp
from engine.effects.statics import Grant, Modify, Static
from engine.effects.steps import Apply, OneOf, Step, Until
from engine.effects.words import ON_FIELD, Position, Stat, Who, Zone
from engine.facts import Category
from engine.text.nouns import Place, Span, narrowed
from engine.text.parser import Rule
from engine.text.steps import errand_for_it, qualified, step

_TO_BACKROW = "[directly] [(to | in | on) your (field | spell & trap zone | field zone)]"
ready = Rule[bool]("ready").means(
    {
        "(. | , and | , also) (it | that set card) can be activated [during] this turn": True,
        "(. | , and) if (it is a | you set a) trap or quick-play spell ,"
        " it can be activated this turn": True,
    }
)


@step.reads(f"set <selection> {_TO_BACKROW} <afterthought>? <ready>?")
def _(cards: Cards, traits: tuple[Trait, ...] | None, is_ready: bool | None) -> Step | None:
    chosen = qualified(cards, traits)
    return steps.SetCard(chosen, bool(is_ready)) if chosen else None


@step.reads("set <span> <noun> directly <place> <exception>? <ready>?")
def _(many: Span, kind: Filter, where: Place, but: Trait | None, is_ready: bool) -> Step | None:
    chosen = narrowed(Pick(Group(kind, where[1], where[0]), *many), but)
    return steps.SetCard(chosen, bool(is_ready)) if chosen else None


backrow = Rule[tuple[Zone | None]]("backrow").means(
    {
        "[face-up] in your pendulum zone": (Zone.PENDULUM,),
        "face-up in your spell & trap zone": (Zone.SPELL,),
        "face-up in your field zone": (Zone.FIELD,),
        "face-up on your field": (None,),
    }
)


@step.reads("place <selection> [,] <backrow> <afterthought>?")
def _(cards: Cards, where: tuple[Zone | None], traits: tuple[Trait, ...] | None) -> Step | None:
    chosen = qualified(cards, traits)
    return PlaceFaceUp(chosen, where[0]) if chosen else None


@step.reads("activate <selection> <afterthought>?")
def _(cards: Cards, traits: tuple[Trait, ...] | None) -> Step | None:
    chosen = qualified(cards, traits)
    # From the hand alone, it is a permission to play the card in the usual way.
    is_fetched = type(chosen) is Pick and not {Zone.DECK, Zone.GRAVEYARD}.isdisjoint(
        chosen.group.zones
    )
    return placing.ActivateFrom(chosen) if chosen and is_fetched else None


errand_for_it.means({"activate it": placing.ActivateFrom(Role.IT)})

continuous = Rule[Category]("continuous").means(
    {
        "as (a | ) [face-up] continuous spell [card]": Category.SPELL,
        "as (a | ) [face-up] continuous trap [card]": Category.TRAP,
    }
)
step.reads("place <selection> [,] [face-up] in your spell & trap zone <continuous>")(
    lambda cards, category: PlaceFaceUp(cards, Zone.SPELL, category)
)

# Battle positions

_SWAP = (
    r"[\( attack position becomes face-up defense position ,"
    r" defense position becomes face-up attack position \)]"
)
step.reads(
    "change (<selection> | <in_view>) to <position>",
    "flip <role> (to | into) <position>",
    "<holder> (is | are) changed to <position>",
)(steps.ChangePosition)
step.reads(
    f"change the battle (position | positions) of <selection> {_SWAP}",
    f"change <owner> battle (position | positions) {_SWAP}",
)(steps.ChangePosition)


@step.reads("change <selection> to <position> or <position>")
def _(cards: Cards, *positions: Position) -> Step:
    return OneOf(tuple((steps.ChangePosition(cards, each),) for each in positions))


step.reads("change <selection> to face-up attack or defense position")(
    lambda cards: OneOf(
        tuple((steps.ChangePosition(cards, each),) for each in (Position.ATTACK, Position.DEFENSE))
    )
)
step.reads("move <selection> to another [of your] main monster zone")(placing.ChangeZone)


@step.reads("change this attack position card to [face-up] defense position")
def _() -> Step:
    return steps.ChangePosition(Role.THIS, Position.DEFENSE)


# Equips and materials

_AS_EQUIP = "as [an] equip (spell [card] | card)"
step.reads(f"equip <selection> [,] to <selection> [{_AS_EQUIP}]")(steps.Equip)
step.reads("equip <selection> with <selection>")(lambda host, cards: steps.Equip(cards, host))


@step.reads(
    f"equip <selection> [,] to <selection> {_AS_EQUIP} that gives (it | this card) <number> <stats>"
)
def _gift(cards: Cards, host: Cards, value: int, which: tuple[Stat, ...]) -> Step:
    return steps.Equip(cards, host, (Modify(Role.EQUIPPED, which, value),))


@step.reads(
    f"equip <selection> [,] to <selection> [{_AS_EQUIP}]"
    " (with (this | the following) | that gains this) effect . ● <statics>"
)
def _(cards: Cards, host: Cards, gifts: tuple[Static, ...]) -> Step | None:
    is_plain = all(
        isinstance(each, Grant | Modify)
        and each.cards is Role.EQUIPPED
        and isinstance(getattr(each, "amount", 0), int)
        for each in gifts
    )
    return steps.Equip(cards, host, gifts) if is_plain else None


step.reads(f"equip <selection> with <selection> {_AS_EQUIP} that gives it <number> <stats>")(
    lambda host, cards, value, which: _gift(cards, host, value, which)
)
step.reads("attach <selection> [,] to <selection> [[,] as [an] [xyz] material]")(steps.Attach)

# Counters

counter = Rule[str]("counter").means({"counter": ""})
counter.reads("<counter_word> counter")(str)
maximum = Rule[int]("maximum")
maximum.reads(r"\( max . <number> \)")(lambda most: most)
step.reads("(place | put) <number> <counter> on <selection> <maximum>?")(
    lambda count, kind, cards, most: steps.Counters(cards, kind, count, most)
)
step.reads("place (a | an) <counter> on <selection>")(
    lambda kind, cards: steps.Counters(cards, kind, 1)
)
step.reads("place <number> <counter> on each <group>")(
    lambda count, kind, among: steps.Counters(among, kind, count) if among.zones else None
)
step.reads("remove <number> <counter> from <role>")(
    lambda count, kind, cards: steps.Counters(cards, kind, -count)
)
counter_source = Rule[Who]("counter_source").means(
    {"your [side of the] field": Who.YOU, "[anywhere on] the field": Who.BOTH}
)
step.reads("remove <number> <counter> from <counter_source>")(
    lambda count, kind, who: placing.GatherCounters(Group(zones=ON_FIELD, whose=who), kind, count)
)


# Levels that the player picks

level_changes = Rule[tuple[int, ...]]("level_changes").means(
    {"increase": (1,), "(reduce | decrease)": (-1,), "increase or (reduce | decrease)": (1, -1)}
)
alternative = Rule[int]("alternative_number")
alternative.reads("or <number>")(int)


@step.reads("<level_changes> <owner> level by <number> <alternative_number>? <duration>?")
def _(
    signs: tuple[int, ...], cards: Cards, size: int, other: int | None, until: Until | None
) -> Step | None:
    changes = [sign * each for sign in signs for each in (size, other) if each]
    ways = (Apply(Modify(cards, (Stat.LEVEL,), by), until or Until.FOREVER) for by in changes)
    return OneOf(tuple((way,) for way in ways)) if len(changes) > 1 else None
