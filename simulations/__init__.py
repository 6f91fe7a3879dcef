"""Goldfish jobs, their reports, replays and the playtest table.

Its Python names are internal. Other programs use the REST API or the `ygo` command.
"""
