"""Formats as data, and the legality checks.

Its Python names are internal. Other programs use the REST API or the `ygo` command.
"""
