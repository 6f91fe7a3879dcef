import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from decks.models import MAX_NAME, Deck

MAX_GAMES = 100_000
MAX_TURNS = 20


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


class SimulationQuerySet(models.QuerySet["Simulation"]):
    def live(self) -> "SimulationQuerySet":
        return self.filter(ended_at=None)


class Simulation(models.Model):
    """A run of goldfish games, numbered from 1. It holds its own copy of every card in them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    requester = models.CharField(max_length=64, help_text="Whose share of the workers it uses.")
    deck = models.ForeignKey(Deck, models.CASCADE, null=True, related_name="simulations")
    revision = models.PositiveIntegerField(null=True)
    baseline = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="+", help_text="What it is compared with."
    )
    name = models.CharField(max_length=MAX_NAME, blank=True)
    format = models.CharField(max_length=64)
    format_name = models.TextField()
    seed = models.BigIntegerField()
    games = models.PositiveIntegerField()
    setup = models.JSONField(help_text="See simulations.goldfish.setups.")
    coverage = models.JSONField(help_text="As the engine that played the games read the cards.")

    status = models.CharField(max_length=9, choices=Status, default=Status.QUEUED)
    error = models.TextField(blank=True)
    findings = models.JSONField(null=True, help_text="Worked out once, after it has ended.")
    games_claimed = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    served_at = models.DateTimeField(null=True, help_text="When a worker last took a chunk.")
    heard_at = models.DateTimeField(null=True, help_text="When one last took or ended a chunk.")
    ended_at = models.DateTimeField(null=True, db_index=True)

    objects = SimulationQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at"]
        indexes = [models.Index(fields=["requester", "served_at"], name="simulation_fair_share")]

    def get_absolute_url(self) -> str:
        return reverse("simulation", args=[self.id])

    def end(self, status: Status, error: str = "") -> None:
        """Only the first ending counts."""
        live = Simulation.objects.live().filter(pk=self.pk)
        live.update(status=status, error=error, ended_at=timezone.now())
        self.refresh_from_db(fields=["status", "error", "ended_at"])


class Chunk(models.Model):
    """Consecutive games that one worker plays at a go, and then their results."""

    simulation = models.ForeignKey(Simulation, models.CASCADE, related_name="chunks")
    first = models.PositiveIntegerField()
    size = models.PositiveIntegerField()
    attempts = models.PositiveSmallIntegerField(default=0)
    leased_until = models.DateTimeField()
    done = models.BooleanField(default=False)
    seconds = models.FloatField(default=0)
    faults = models.PositiveIntegerField(default=0)
    outcomes = models.BinaryField(help_text="A byte a game: the turn that met the goal, or 0.")
    records = models.BinaryField(help_text="See simulations.goldfish.records.")
    actions = models.BinaryField(help_text="Each game's, packed likewise.")

    class Meta:
        ordering = ["first"]
        constraints = [
            models.UniqueConstraint(fields=["simulation", "first"], name="one_chunk_per_game")
        ]
        indexes = [
            models.Index(fields=["simulation"], condition=models.Q(done=False), name="open_chunks")
        ]


class Playtest(models.Model):
    """A game on the table. Its deal and its steps replay it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="A shared game outlives its owner.",
    )
    name = models.CharField(max_length=MAX_NAME, blank=True)
    format_name = models.TextField()
    deal = models.JSONField(help_text="See simulations.table.deals.")
    steps = models.JSONField(default=list, help_text="See simulations.table.playback.")
    revision = models.PositiveIntegerField(default=1)
    shared = models.BooleanField(default=False)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-updated_at"]

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])
