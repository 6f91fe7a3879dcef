"""The catalogue: its sources, look-up by code or name, search and pictures."""
