"""The site: settings, URLs, the Celery app, the page shell and API conventions."""
