"""Who may see a simulation. One that they may not is answered like one that never was."""

from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Anyone
from decks.library import visible_deck
from engine.errors import InputError
from simulations.models import Simulation


def may_see(user: Anyone, simulation: Simulation) -> bool:
    """A saved deck's is as private as the deck is now. Any other is its owner's, if it has one."""
    if simulation.deck_id is None:
        return may_cancel(user, simulation)
    try:
        visible_deck(user, simulation.deck_id)
    except InputError:
        return False
    return True


def may_cancel(user: Anyone, simulation: Simulation) -> bool:
    """Without an account, knowing the id is the only proof of having started it."""
    return simulation.owner_id in (None, user.pk)


def visible_simulation(user: Anyone, simulation_id: UUID) -> Simulation:
    simulation = Simulation.objects.filter(pk=simulation_id).first()
    if simulation is None or not may_see(user, simulation):
        message = "There is no such simulation, or it is not yours to open."
        raise InputError(message, code="not_found")
    return simulation


def simulations_of(user: Anyone, deck_id: UUID | None = None) -> QuerySet[Simulation]:
    """The user's own, latest first."""
    if user.pk is None:
        return Simulation.objects.none()
    own = Simulation.objects.filter(owner=user.pk)
    return own.filter(deck=deck_id) if deck_id else own
