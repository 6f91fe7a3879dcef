"""Clauses that Summon with materials: Fusion and Ritual, and Synchro, Xyz or Link by an effect."""

from dataclasses import replace
from typing import NamedTuple

from engine.effects.nouns import (
    ANY_NUMBER,
    MONSTER,
    Among,
    Cards,
    Except,
    FaceUp,
    Filter,
    Group,
    Measuring,
    Pick,
    Role,
    Trait,
)
from engine.effects.selections import Assortment, Including
from engine.effects.steps import Placing, Step, SummonWithMaterials
from engine.effects.words import ON_FIELD, Manner, Method, Position, Relation, Stat, Zone
from engine.text.nouns import THIS_CARD, Place, any_of
from engine.text.parser import Rule
from engine.text.steps import Destination, step
from engine.text.summon_steps import prompt_summon


class Offering(NamedTuple):
    """The materials, and what becomes of them."""

    cards: Group | Pick
    to: Zone = Zone.GRAVEYARD
    placing: Placing = Placing.PLAIN
    manner: Manner = Manner.MATERIAL
    spares: Group | None = None

    def including(self, wanted: Filter | None) -> "Offering | None":
        if wanted is None:
            return self
        pick = self.cards if isinstance(self.cards, Pick) else Pick(self.cards, 1, ANY_NUMBER)
        fuller = Including(pick.group, pick.least, pick.most, alike=pick.alike, wanted=wanted)
        return self._replace(cards=fuller) if type(pick) is Pick else None

    def summon(self, method: Method, monster: Filter) -> SummonWithMaterials:
        demand = self.cards if isinstance(self.cards, Pick) else None
        among = self.cards.group if isinstance(self.cards, Pick) else self.cards
        return SummonWithMaterials(
            method,
            monster,
            among,
            self.to,
            self.manner,
            demand=demand,
            placing=self.placing,
            spares=self.spares,
        )


stock = Rule[Group | Pick]("stock")
stock.reads("[only] <group>")(lambda among: among if among.zones else None)


@stock.reads("[only] <selection>")
def _(cards: Cards) -> Pick | None:
    is_plain = type(cards) in (Pick, Assortment, Including)
    return cards if isinstance(cards, Pick) and is_plain and cards.group.zones else None


@stock.reads("[its | the] [fusion] material [(mentioned | listed) on it] <place>")
def _(where: Place) -> Group:
    return Group(MONSTER, where[1], where[0])


@stock.reads("this card you control and [other] <placed_group>")
def _(among: Group) -> Pick | None:
    if Zone.MONSTER not in among.zones or Except(THIS_CARD) in among.filter.traits:
        return None
    either = replace(among, filter=Filter((any_of(THIS_CARD, among.filter),)))
    return Including(either, 1, ANY_NUMBER, wanted=THIS_CARD)


stock.reads("only <pair_with_this>", "<pair_with_this> only")(lambda both: Pick(both, 2, 2))
stock.means({"only those 2 monster": Pick(Group(Filter((Among(Role.THAT),)), ON_FIELD), 2, 2)})

_AS_MATERIAL = "[as [the] [fusion] material]"
offering = Rule[Offering]("offering")
offering.reads("using <stock>")(Offering)
offering.reads("[by] tribute <stock>")(lambda cards: Offering(cards, manner=Manner.TRIBUTE))
offering.reads("[by] tribute <stock> [,] and / or banish <placed_group>")(
    lambda cards, spares: (
        Offering(cards, manner=Manner.TRIBUTE, spares=spares)
        if isinstance(cards, Group) and spares.zones == (Zone.GRAVEYARD,)
        else None
    )
)
offering.reads("[by] banish <stock>")(lambda cards: Offering(cards, Zone.BANISHED))


@offering.reads(f"[by] (send | shuffle | place | return) <stock> {_AS_MATERIAL} [,] <destination>")
def _(cards: Group | Pick, to: Destination) -> Offering | None:
    return Offering(cards, *to) if to[0] is not Zone.HAND else None


subject = Rule[Filter]("summoned_monster")
subject.reads("[1 | a | an | any] <noun>")(lambda kind: kind)


@step.reads(
    "fusion summon <summoned_monster>? [from your extra deck] <exception>? <stance>? [,]"
    f" <offering> {_AS_MATERIAL} <inclusion>? {_AS_MATERIAL}"
)
def _(
    monster: Filter | None,
    excluded: Trait | None,
    how: Position | None,
    offered: Offering,
    wanted: Filter | None,
) -> Step | None:
    kind = (monster or MONSTER).plus(*filter(None, [excluded]))
    whole = offered.including(wanted)
    return whole and replace(whole.summon(Method.FUSION, kind), position=how)


LevelTotal = tuple[bool, int | None]
"""Whether the total must be exact, and the Level that the text names, if it does."""

_ITS_LEVEL = (
    "(its level | the level of (that | the) [ritual] monster [you ritual summon]"
    " | the ritual monster 's level)"
)
_EQUAL = "(equal | equals)"
level_total = Rule[LevelTotal]("level_total").means(
    {
        f"([exactly] {_EQUAL} | equal exactly) {_ITS_LEVEL}": (True, None),
        f"{_EQUAL} or (exceed | exceeds) {_ITS_LEVEL}": (False, None),
    }
)
level_total.reads(f"{_EQUAL} <number> or more")(lambda level: (False, level))
level_total.reads(f"[exactly] {_EQUAL} [exactly] <number>")(lambda level: (True, level))

ritual_source = Rule[tuple[Zone, ...]]("ritual_source")
ritual_source.reads("from your <zones>")(lambda where: where)
_LEVELS = (
    f"{_AS_MATERIAL} <inclusion>? [,] whose total level <level_total> {_AS_MATERIAL}"
    r" [\( you cannot use more monster than necessary as material \)]"
)


@step.reads(
    "this card (is | can be) used to ritual summon [any] <summoned_monster> <ritual_source>?"
    f" <exception>? <stance>? . you must also <offering> {_LEVELS}",
    "ritual summon <summoned_monster> <ritual_source>? <exception>? <stance>? [,]"
    f" <offering> {_LEVELS}",
)
def _ritual(
    monster: Filter,
    origins: tuple[Zone, ...] | None,
    excluded: Trait | None,
    how: Position | None,
    offered: Offering,
    wanted: Filter | None,
    total: LevelTotal,
) -> Step | None:
    (exact, level), whole = total, offered.including(wanted)
    if whole is None:
        return None
    if level is not None:
        monster = monster.plus(Measuring(Stat.LEVEL, Relation.EXACTLY, level))
    ritual = whole.summon(Method.RITUAL, monster.plus(*filter(None, [excluded])))
    return replace(ritual, exact_levels=exact, position=how, origins=origins or ritual.origins)


_AT_HAND = Offering(Group(MONSTER, (Zone.HAND, *ON_FIELD)), manner=Manner.TRIBUTE)
_USED_FOR = "[this card] (is | can be) used to ritual summon [any] <summoned_monster> ."


@step.reads(
    f"{_USED_FOR} you must also (tribute | offer) monster whose total level [stars] <level_total>"
    " [as a tribute] from the field or your hand"
)
def _(monster: Filter, total: LevelTotal) -> Step | None:
    return _ritual(monster, None, None, None, _AT_HAND, None, total)


@step.reads(
    f"{_USED_FOR} <offering> , then ritual summon <summoned_monster> <ritual_source>"
    " whose level [exactly] equals the total level of those monster"
)
def _(_: Filter, offered: Offering, monster: Filter, origins: tuple[Zone, ...]) -> Step | None:
    return _ritual(monster, origins, None, None, offered, None, (True, None))


_YOUR_MONSTERS = Group(MONSTER, ON_FIELD)
on_field = Rule[Offering]("field_offering")
on_field.reads("[,] using <stock> [as material] <inclusion>? [as material]")(
    lambda cards, wanted: Offering(cards).including(wanted)
)


@on_field.reads("[,] using <role> [you control] [as [a] material]")
def _(cards: Role) -> Offering | None:
    return (
        Offering(_YOUR_MONSTERS).including(Filter((Among(cards),))) if cards is Role.THIS else None
    )


@prompt_summon.reads("<method> summon <summoned_monster>? <field_offering>?")
def _(method: Method, monster: Filter | None, offered: Offering | None) -> Step | None:
    if method not in (Method.SYNCHRO, Method.XYZ, Method.LINK):
        return None
    offered = offered or Offering(_YOUR_MONSTERS)
    to = Zone.MATERIAL if method is Method.XYZ else Zone.GRAVEYARD
    summon = offered._replace(to=to).summon(method, monster or MONSTER)
    face_up = replace(summon.materials, filter=summon.materials.filter.plus(FaceUp()))
    return replace(summon, materials=face_up) if Zone.MONSTER in face_up.zones else None
