"""Users, visitors, and who owns what.

Its Python names are internal. Other programs use the REST API or the `ygo` command.
"""
