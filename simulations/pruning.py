"""Deletes the simulations and games that nobody is likely to want again."""

from datetime import timedelta

from django.db.models import F, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from simulations.models import Playtest, Simulation

SIMULATIONS_KEPT_FOR = timedelta(days=30)
KEPT_FOR_EACH_DECK = 10
GAMES_KEPT_FOR = timedelta(days=90)


def prune() -> None:
    """A saved deck keeps its owner's latest simulations, and a shared game stays, however old."""
    now = timezone.now()
    recency = Window(RowNumber(), partition_by="deck", order_by="-created_at")
    owners = Simulation.objects.filter(owner=F("deck__owner"))
    kept = owners.annotate(recency=recency).filter(recency__lte=KEPT_FOR_EACH_DECK)
    old = Simulation.objects.filter(ended_at__lt=now - SIMULATIONS_KEPT_FOR)
    # One at a time, so that no save waits long for the write lock.
    for key in set(old.values_list("pk", flat=True)) - set(kept.values_list("pk", flat=True)):
        Simulation.objects.filter(pk=key).delete()
    Playtest.objects.filter(shared=False, updated_at__lt=now - GAMES_KEPT_FOR).delete()
