"""Carrying out the steps of an effect."""

# Imported for the cases that they register with the generic functions in `running`.
from engine.execution import (  # noqa: F401
    bonds,
    card_steps,
    choice_steps,
    control_steps,
    extremes,
    fan_steps,
    field_steps,
    flow_steps,
    guards,
    interruptions,
    lasting,
    marks,
    reckoning,
    sharing,
    summon_steps,
)
