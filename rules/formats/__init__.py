"""Formats as data."""
