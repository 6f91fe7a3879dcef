"""Reads back what the workers have stored."""

from typing import Any

from engine.errors import InputError
from simulations.goldfish.findings import summarise
from simulations.goldfish.records import GameRecord, unpack, unpack_records
from simulations.models import Simulation


def outcomes_of(simulation: Simulation) -> dict[int, int]:
    """For each game played so far, the turn that met the goal, or `MISSED`."""
    outcomes: dict[int, int] = {}
    for first, turns in simulation.chunks.filter(done=True).values_list("first", "outcomes"):
        outcomes.update(enumerate(bytes(turns), first))
    return outcomes


def findings_of(simulation: Simulation) -> dict[str, Any] | None:
    """None until it has ended. They take a pass over every game, so they are kept."""
    if simulation.ended_at and simulation.findings is None:
        chunks = simulation.chunks.filter(done=True).values_list("records", flat=True)
        records = [record for packed in chunks for record in unpack_records(packed)]
        simulation.findings = summarise(records, simulation.setup["turns"])
        Simulation.objects.filter(pk=simulation.pk).update(findings=simulation.findings)
    findings: dict[str, Any] | None = simulation.findings
    return findings


def game_of(simulation: Simulation, game: int) -> tuple[GameRecord, list[dict[str, Any]]]:
    """A game's record, and its actions as JSON."""
    if not 1 <= game <= simulation.games:
        message = f"This simulation's games are numbered from 1 to {simulation.games:,}."
        raise InputError(message, code="not_found")
    chunk = simulation.chunks.filter(done=True, first__lte=game).last()
    if chunk is None or game >= chunk.first + chunk.size:
        raise InputError(f"Game {game:,} has not been played.", code="not_found")
    place = game - chunk.first
    return unpack_records(chunk.records)[place], unpack(chunk.actions)[place]
