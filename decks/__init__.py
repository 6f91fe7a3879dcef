"""Decks, their revisions and files, and the builder.

Its Python names are internal. Other programs use the REST API or the `ygo` command.
"""
