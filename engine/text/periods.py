"""Phases and steps of a turn."""

from engine.effects.conditions import AnyOf, Condition, During, InBattle
from engine.effects.words import MAIN_PHASES, BattleStep, Phase
from engine.text.conditions import period
from engine.text.parser import Rule

phase = Rule[tuple[Phase, ...]]("phase").means(
    {each.lower(): (each,) for each in Phase} | {"main phase": MAIN_PHASES, "turn": ()}
)
period.means(
    {
        "the damage step": InBattle(),
        "damage calculation": InBattle((BattleStep.CALCULATION,)),
    }
)
phase.means({"main [phase] or battle phase": (*MAIN_PHASES, Phase.BATTLE)})
period.reads("<whose> <phase>", "each of <whose> <phase>")(lambda who, phases: During(phases, who))
period.reads("(the | each | each player 's) <phase>")(
    lambda phases: During(phases) if phases else None
)
period.reads("the damage step of either player 's turn")(InBattle)


@period.reads("<period_of> or <period_of>")
def _(first: During, second: During) -> Condition | None:
    return (
        AnyOf((first, second))
        if first.phases and second.phases and first.whose is not second.whose
        else None
    )


period_of = Rule[During]("period_of")
period_of.reads("<whose> <phase>")(lambda who, phases: During(phases, who))
period_of.reads("the <phase>")(During)
period.means({"the battle step": InBattle((BattleStep.DECLARED,))})
