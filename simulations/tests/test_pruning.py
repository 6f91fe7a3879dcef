from datetime import timedelta

from django.utils import timezone

from decks.library import create_deck
from simulations import pruning
from simulations.models import Playtest, Simulation
from simulations.tests.decks import THREE_GUARDIANS

LONG_AGO = timezone.now() - timedelta(days=400)


def test_old_simulations_go_except_a_decks_latest(start, as_user, player, monkeypatch):
    monkeypatch.setattr(pruning, "KEPT_FOR_EACH_DECK", 1)
    deck = create_deck(player, THREE_GUARDIANS)
    start(seed=1)
    start(as_user(player), deck_id=deck.pk, seed=2)
    start(as_user(player), deck_id=deck.pk, seed=3)
    Simulation.objects.update(ended_at=LONG_AGO)
    start(seed=4)
    pruning.prune()
    assert list(Simulation.objects.values_list("seed", flat=True)) == [4, 3]


def test_old_games_go_unless_they_are_shared(db):
    Playtest.objects.create(name="old", deal={}, updated_at=LONG_AGO)
    Playtest.objects.create(name="shared", deal={}, updated_at=LONG_AGO, shared=True)
    Playtest.objects.create(name="new", deal={})
    pruning.prune()
    assert [game.name for game in Playtest.objects.all()] == ["new", "shared"]
