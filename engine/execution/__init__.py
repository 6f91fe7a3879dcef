"""Carrying out the steps of an effect."""

# Imported for the cases that they register with the generic functions in `running`.
from engine.execution import card_steps, flow_steps, summon_steps  # noqa: F401
