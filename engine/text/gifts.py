"""Sentences that hand out a list of effects: "it gains this effect"."""

from engine.effects.conditions import Condition, Is
from engine.effects.nouns import Filter, Having, OfKind, Role
from engine.effects.words import Aspect
from engine.facts import Kind
from engine.text.meanings import Gift
from engine.text.parser import Rule

_GAINS = "gains (this | these | the following) effect (. | :)"

gift = Rule[Gift]("gift")


@gift.reads(f"(if | while) <condition> , (it | this card) {_GAINS}")
def _(test: Condition) -> Gift:
    return Gift(test)


def _to_host(kind: Filter, *, on_summon: bool = False) -> Gift | None:
    is_xyz = OfKind(Kind.XYZ) in kind.traits
    return Gift(Is(Role.THIS, kind), to_host=True, on_summon=on_summon) if is_xyz else None


gift.reads(f"(a | an) <noun> that has this card as [an] [xyz] material {_GAINS}")(_to_host)
gift.reads(
    "an xyz monster whose original type is <race> and has this card as [xyz] material " + _GAINS
)(lambda race: _to_host(Filter((OfKind(Kind.XYZ), Having(Aspect.RACE, race)))))
gift.reads(
    "(a | an) <noun> that was summoned using this card [on the field] as [an] [xyz] material"
    f" {_GAINS}"
)(lambda kind: _to_host(kind, on_summon=True))
