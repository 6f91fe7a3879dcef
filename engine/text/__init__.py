"""The grammar that turns English card text into effects."""

# Imported for the patterns that they add to rules which other modules refer to by name.
from engine.text import (  # noqa: F401
    alternatives,
    amounts,
    chance,
    clauses,
    conditions,
    continuous,
    costs,
    deck_steps,
    declarations,
    delays,
    details,
    durations,
    everyday_guards,
    everyday_memory,
    everyday_rules,
    extremes,
    field_steps,
    interruptions,
    life_steps,
    locks,
    material_steps,
    phrases,
    player_steps,
    protections,
    reactions,
    recalled,
    references,
    selections,
    situations,
    stat_changes,
    statics,
    steps,
    summon_rules,
    summon_steps,
    timings,
)
from engine.text.compiler import compile_card, compile_printed

__all__ = ["compile_card", "compile_printed"]
