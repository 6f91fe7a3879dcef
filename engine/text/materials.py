"""Materials lines."""

from dataclasses import replace

from engine.effects.nouns import Among, Filter, Group, Trait
from engine.effects.script import Materials, Part
from engine.effects.words import Aspect, Stat
from engine.text.nouns import Place, Span, any_of, named
from engine.text.parser import Rule

part = Rule[Part]("part")
part.reads("<name>")(lambda value: Part(named(value)))
part.reads("<name> or <name>")(lambda *names: Part(Filter((any_of(*map(named, names)),))))
part.reads("<name> or 1 <noun>")(lambda name, kind: Part(Filter((any_of(named(name), kind),))))
part.reads("<name> x <number>")(lambda name, count: Part(named(name), count, count))


@part.reads("<span> <noun> <exception>?")
def _(many: Span, kind: Filter, excluded: Trait | None) -> Part:
    return Part(kind.plus(excluded) if excluded else kind, *many)


@part.reads("<span> <noun> <venue>")
def _(many: Span, kind: Filter, where: Place) -> Part:
    return Part(kind.plus(Among(Group(zones=where[1], whose=where[0]))), *many)


further_part = Rule[Part]("further_part")
further_part.reads("+ <part>")(lambda one: one)

further_feature = Rule[Aspect | Stat]("further_feature")
further_feature.reads("and <feature>")(lambda one: one)

parts = Rule[Materials]("parts")
parts.reads("<part> <further_part>*")(lambda first, more: Materials((first, *more)))

materials = Rule[Materials]("materials")
materials.reads("<parts>")(lambda line: line)
materials.reads("<parts> [,] including [a | an | at least 1 | 1] <noun>")(
    lambda line, kind: replace(line, including=kind)
)
# With several parts, it would be unclear which of them must be alike.
materials.reads("<part> with the same <feature> <further_feature>*")(
    lambda one, first, more: Materials((one,), same=(first, *more))
)
materials.reads("<part> with different <feature> <further_feature>*")(
    lambda one, first, more: Materials((one,), different=(first, *more))
)
materials.reads("<part> with the same <feature_list> [,] but different <feature>")(
    lambda one, same, different: Materials((one,), same=same, different=(different,))
)
materials.reads("<part> with different <feature> and different <feature>")(
    lambda one, *different: Materials((one,), different=different)
)


@materials.reads("<part> with the same <feature_list> <exception>")
def _(one: Part, same: tuple[Aspect | Stat, ...], excluded: Trait) -> Materials:
    return Materials((replace(one, filter=one.filter.plus(excluded)),), same=same)


@materials.reads(r"<number> <noun> \( <part> + <part> \)")
def _(count: int, kind: Filter, *each: Part) -> Materials | None:
    shares = tuple(replace(one, filter=kind.plus(*one.filter.traits)) for one in each)
    return Materials(shares) if sum(one.least for one in each) == count else None
