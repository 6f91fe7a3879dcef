"""What each kind of step does to its cards, as later words recall it: "the sent monster"."""

from engine.effects import placing, steps
from engine.effects.selections import Fate
from engine.effects.words import Manner, Zone

_BY_MANNER = {
    Manner.DESTROY: Fate.DESTROYED,
    Manner.TRIBUTE: Fate.TRIBUTED,
    Manner.DISCARD: Fate.DISCARDED,
}
_BY_DESTINATION = {
    Zone.GRAVEYARD: Fate.SENT,
    Zone.BANISHED: Fate.BANISHED,
    Zone.HAND: Fate.ADDED,
    Zone.DECK: Fate.RETURNED,
}
_BY_STEP: dict[type[steps.Step], Fate] = {
    steps.Draw: Fate.DRAWN,
    steps.DrawUpTo: Fate.DRAWN,
    steps.Reveal: Fate.REVEALED,
    steps.SpecialSummon: Fate.SUMMONED,
    steps.SummonTokens: Fate.SUMMONED,
    steps.SummonWithMaterials: Fate.SUMMONED,
    steps.ChangePosition: Fate.TURNED,
    steps.SetCard: Fate.SET,
    placing.BanishUntil: Fate.BANISHED,
}


def fates_of(step: steps.Step) -> tuple[Fate, ...]:
    if isinstance(step, steps.Move):
        fate = _BY_MANNER.get(step.manner) or _BY_DESTINATION.get(step.to)
    else:
        fate = _BY_STEP.get(type(step))
    return (fate,) if fate else ()
