"""Writes a list as a file."""
