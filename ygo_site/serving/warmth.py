"""Loads what requests read from memory before a request has to wait for it."""

import logging
import threading
import time

from django.db import DatabaseError, connection
from django.urls import reverse

from banlists.shelf import current_shelf
from cards.search.running import warm_index
from ygo_site.celery import app

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3


def warm_up() -> None:
    """Load what a check needs now, then the indexes, and all of it again after each change."""
    reverse("healthz")
    current_shelf()
    threading.Thread(target=_keep_warm, daemon=True).start()


def _keep_warm() -> None:
    # Asking for the transport imports it, and connects to nothing.
    app.connection_for_write().get_transport_cls()
    while True:
        try:
            _build_indexes()
        except DatabaseError as error:
            logger.warning("The cards could not be read: %s", error)
            connection.close()
        time.sleep(_EVERY_SECONDS)


def _build_indexes() -> None:
    catalogue = current_shelf().catalogue
    catalogue.namesakes("")
    for card in catalogue.cards[:1]:
        catalogue.name_group(card)
    warm_index()
