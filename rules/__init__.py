"""Formats as data, and the legality checks."""
