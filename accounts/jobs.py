"""Hands a player's job to the workers."""

import logging
from typing import Any

from celery import Task
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def publish(task: "Task[Any, Any]", *ids: object) -> None:
    """Queue `task(*ids)` once the current transaction commits. Ids other than numbers go as text.

    A broker that is down fails nobody's request: the job's row is saved, and its sweep
    publishes it again.
    """
    arguments = tuple(id_ if isinstance(id_, int) else str(id_) for id_ in ids)

    def send() -> None:
        try:
            with task.app.connection_for_write() as connection:
                connection.ensure_connection(max_retries=0)
                task.apply_async(arguments, producer=task.app.amqp.Producer(connection))
        except OperationalError as error:
            logger.warning("%s waits for the broker: %s", task.name, error)

    transaction.on_commit(send, robust=True)
