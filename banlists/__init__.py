"""Dated lists: their history, importers, exporters and differences.

Its Python names are internal. Other programs use the REST API or the `ygo` command.
"""
