"""The state of a duel, how to read it, and the primitive ways to change it."""

# Imported for the cases that they register with the generic functions in `queries`.
from engine.board import conditions, nouns, traits  # noqa: F401
