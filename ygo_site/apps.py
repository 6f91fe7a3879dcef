from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "ygo_site"

    def ready(self) -> None:
        # Every app's tasks are published through it.
        import_module("ygo_site.celery")
