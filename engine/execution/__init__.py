"""Carrying out the steps of an effect."""

# Imported for the cases that they register with the generic functions in `running`.
from engine.execution import (  # noqa: F401
    bonds,
    card_steps,
    choice_steps,
    extremes,
    field_steps,
    flow_steps,
    guards,
    interruptions,
    marks,
    reckoning,
    summon_steps,
)
