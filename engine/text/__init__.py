"""The grammar that turns English card text into effects."""

# Imported for the patterns that they add to rules which other modules refer to by name.
from engine.text import (  # noqa: F401
    chance,
    clauses,
    conditions,
    costs,
    delays,
    field_steps,
    interruptions,
    material_steps,
    recalled,
    selections,
    statics,
    steps,
    summon_steps,
)
from engine.text.compiler import compile_card, compile_printed

__all__ = ["compile_card", "compile_printed"]
