"""Gathers the rarer patterns for nouns, conditions and Summons, which nothing imports by name."""

from engine.text import (  # noqa: F401
    activations,
    comparisons,
    disjunctions,
    happenings,
    material_rules,
    origins,
    periods,
    procedures,
    sites,
    totals,
)
