"""The grammar that turns English card text into effects."""

# Imported for the patterns that they add to rules which other modules refer to by name.
from engine.text import (  # noqa: F401
    amounts,
    chance,
    clauses,
    conditions,
    continuous,
    costs,
    delays,
    details,
    everyday_guards,
    everyday_memory,
    everyday_rules,
    extremes,
    field_steps,
    interruptions,
    life_steps,
    locks,
    material_steps,
    reactions,
    recalled,
    selections,
    situations,
    statics,
    steps,
    summon_rules,
    summon_steps,
    timings,
)
from engine.text.compiler import compile_card, compile_printed

__all__ = ["compile_card", "compile_printed"]
