from celery import shared_task

from accounts.jobs import publish
from simulations import pruning
from simulations.goldfish import chunks


@shared_task(name="simulations.play_chunk")
def play_chunk() -> None:
    """Each message calls the next before it plays, so one message sets every worker going."""
    chunk = chunks.claim_chunk()
    if chunks.waiting().exists():
        publish(play_chunk)
    if chunk:
        chunks.play_chunk(chunk)


@shared_task(name="simulations.republish_stalled")
def republish_stalled() -> None:
    if chunks.is_neglected():
        publish(play_chunk)


@shared_task(name="simulations.prune")
def prune() -> None:
    pruning.prune()
