"""Deals a simulation's games to workers in chunks, fairly, and takes each result once.

A worker asks for whatever is most due, so the queue never holds one player's backlog ahead of
another's. A game depends on the seed and its number alone: a chunk may be cut anywhere, and
played twice.
"""

import logging
import time
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, Sum
from django.utils import timezone

from engine.duel import action_to_json
from engine.goldfish import Setup, play
from simulations.goldfish.records import GameRecord, pack, pack_records
from simulations.goldfish.results import findings_of
from simulations.goldfish.setups import read_setup
from simulations.models import Chunk, Simulation, Status

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
"""How long a silent worker keeps its chunk. It doubles with each attempt, for very slow games."""
MOST_ATTEMPTS = 4
_CHUNK_SECONDS = 1.0
_FIRST_CHUNK, _GROWTH, _LARGEST_CHUNK = 2, 5, 2_000
_RENEW_SECONDS = 2.0
_BEARABLE_FAULTS = 0.1


def waiting() -> QuerySet[Simulation]:
    """The simulations that have games for a worker."""
    stalled = Exists(_stalled_chunks().filter(simulation=OuterRef("pk")))
    return Simulation.objects.live().filter(Q(games_claimed__lt=F("games")) | stalled)


def is_neglected() -> bool:
    """Games are waiting though no worker has been near: a message, or its worker, was lost."""
    recent = Simulation.objects.live().filter(heard_at__gt=timezone.now() - LEASE / 2)
    return waiting().exists() and not recent.exists()


def claim_chunk(only: UUID | None = None) -> Chunk | None:
    """The next chunk of whoever has waited longest. A player's own simulations take turns too."""
    theirs = Simulation.objects.filter(requester=OuterRef("requester"), served_at__isnull=False)
    candidates = waiting().alias(
        requester_served_at=Subquery(theirs.order_by("-served_at").values("served_at")[:1])
    )
    in_turn = (candidates.filter(pk=only) if only else candidates).order_by(
        F("requester_served_at").asc(nulls_first=True),
        F("served_at").asc(nulls_first=True),
        "created_at",
    )
    claims = map(_claim_from, in_turn.values_list("pk", flat=True)[:20])
    return next(filter(None, claims), None)


def play_chunk(chunk: Chunk) -> None:
    simulation = chunk.simulation
    setup = read_setup(simulation)
    started = renewed = time.monotonic()
    games = []
    for game in range(chunk.first, chunk.first + chunk.size):
        if time.monotonic() - renewed > _RENEW_SECONDS:
            if not _renew(chunk):
                return
            renewed = time.monotonic()
        games.append(_play_game(simulation, setup, game))
    records = [record for record, _ in games]
    _store(
        chunk,
        outcomes=bytes(record.goal_turn for record in records),
        records=pack_records(records),
        actions=pack([actions for _, actions in games]),
        faults=sum(record.faulted for record in records),
        seconds=time.monotonic() - started,
    )
    # Spares the first reader the wait.
    simulation.refresh_from_db(fields=["ended_at"])
    findings_of(simulation)


def _play_game(
    simulation: Simulation, setup: Setup, game: int
) -> tuple[GameRecord, list[dict[str, object]]]:
    try:
        result = play(setup, simulation.seed, game)
    except Exception:
        # One odd game need not cost the player the rest. The report says that it happened.
        logger.exception("The engine failed in game %s of simulation %s.", game, simulation.pk)
        return GameRecord(game, faulted=True), []
    return GameRecord.of(game, result), list(map(action_to_json, result.actions))


def _stalled_chunks() -> QuerySet[Chunk]:
    return Chunk.objects.filter(done=False, leased_until__lt=timezone.now())


def _lease(attempt: int) -> datetime:
    return timezone.now() + LEASE * (1 << attempt - 1)


def _lock(simulation_id: UUID) -> Simulation | None:
    """Holds the simulation's row until the transaction ends. None once it has ended."""
    live = Simulation.objects.live().select_for_update()
    return live.defer("setup", "coverage").filter(pk=simulation_id).first()


@transaction.atomic
def _claim_from(simulation_id: UUID) -> Chunk | None:
    simulation = _lock(simulation_id)
    if simulation is None:
        return None
    chunk = _stalled_chunks().filter(simulation=simulation).first() or _cut(simulation)
    if chunk is None:
        return None
    if chunk.attempts >= MOST_ATTEMPTS:
        simulation.end(
            Status.FAILED,
            f"{MOST_ATTEMPTS} workers in a row stopped while playing games {chunk.first} to "
            f"{chunk.first + chunk.size - 1}. The server's log may say why.",
        )
        return None
    chunk.attempts += 1
    chunk.leased_until = _lease(chunk.attempts)
    chunk.save()
    simulation.status = Status.RUNNING
    simulation.served_at = simulation.heard_at = timezone.now()
    simulation.save(update_fields=["status", "served_at", "heard_at", "games_claimed"])
    return chunk


def _cut(simulation: Simulation) -> Chunk | None:
    """About a second's worth of games, at the pace so far. The first chunks grow by steps."""
    left = simulation.games - simulation.games_claimed
    if not left:
        return None
    size = _FIRST_CHUNK
    so_far = simulation.chunks.filter(done=True).aggregate(games=Sum("size"), time=Sum("seconds"))
    if games := so_far["games"]:
        size = max(1, int(games * _CHUNK_SECONDS / max(so_far["time"], _CHUNK_SECONDS / _GROWTH)))
    first = simulation.games_claimed + 1
    chunk = Chunk(simulation=simulation, first=first, size=min(size, left, _LARGEST_CHUNK))
    simulation.games_claimed += chunk.size
    return chunk


def _renew(chunk: Chunk) -> bool:
    """False once the chunk is no longer needed."""
    needed = Chunk.objects.filter(pk=chunk.pk, done=False, simulation__ended_at=None)
    return bool(needed.update(leased_until=_lease(chunk.attempts)))


@transaction.atomic
def _store(chunk: Chunk, **results: object) -> None:
    simulation = _lock(chunk.simulation_id)
    if simulation is None:
        return
    chunks = simulation.chunks
    chunks.filter(pk=chunk.pk, done=False).update(done=True, **results)
    simulation.heard_at = timezone.now()
    simulation.save(update_fields=["heard_at"])
    if simulation.games_claimed < simulation.games or chunks.filter(done=False).exists():
        return
    faults = chunks.aggregate(total=Sum("faults"))["total"]
    if faults > simulation.games * _BEARABLE_FAULTS:
        simulation.end(
            Status.FAILED,
            f"The engine failed in {faults:,} of {simulation.games:,} games, too many for a rate "
            "to be trusted. This is a fault of ours, and the server's log has the details.",
        )
    else:
        simulation.end(Status.DONE)
