"""The site: settings, URLs, the Celery app, the page shell and API conventions.

Its Python names are internal. Other programs use the REST API or the `ygo` command.
"""
