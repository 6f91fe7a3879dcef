"""The catalogue: its sources, look-up by code or name, search and pictures.

Its Python names are internal. Other programs use the REST API or the `ygo` command.
"""
