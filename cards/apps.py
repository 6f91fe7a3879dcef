from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        post_migrate.connect(_add_starter_set, sender=self)


def _add_starter_set(**_: Any) -> None:
    from cards.starter import install_starter_set  # Models cannot be imported before now.

    install_starter_set()
