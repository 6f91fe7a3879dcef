"""Loads what requests read from memory before a request has to wait for it."""

import gc
import logging
import threading
import time
from weakref import WeakSet

from django.db import DatabaseError, connection
from django.urls import reverse

from banlists.shelf import Shelf, current_shelf
from cards.search.running import warm_index
from ygo_site.celery import app
from ygo_site.serving.memory import give_back, settle

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3


def warm_up() -> None:
    """Load what a check needs now, then the indexes, and all of it again after each change."""
    # Nearly all that is made here stays, so looking for garbage in it would only delay the start.
    gc.disable()
    reverse("healthz")
    current_shelf()
    gc.freeze()
    gc.enable()
    threading.Thread(target=_keep_warm, daemon=True).start()


def _keep_warm() -> None:
    # Asking for the transport imports it, and connects to nothing.
    app.connection_for_write().get_transport_cls()
    warmed: WeakSet[Shelf] = WeakSet()
    while True:
        try:
            if current_shelf() not in warmed:
                warmed.add(_build_indexes())
                settle()
        except DatabaseError as error:
            logger.warning("The cards could not be read: %s", error)
            connection.close()
        give_back()
        time.sleep(_EVERY_SECONDS)


def _build_indexes() -> Shelf:
    shelf = current_shelf()
    catalogue = shelf.catalogue
    catalogue.namesakes("")
    for card in catalogue.cards[:1]:
        catalogue.name_group(card)
    warm_index()
    return shelf
