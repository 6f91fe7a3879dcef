"""A simulation: many goldfish games, played in chunks by the workers, and their report."""
