from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class DecksConfig(AppConfig):
    name = "decks"

    def ready(self) -> None:
        post_migrate.connect(_add_samples, sender=self)


def _add_samples(**_: Any) -> None:
    from decks.library.samples import install_samples  # Models cannot be imported before now.

    install_samples()
