"""Finds a stored list by its id, for whoever may see it."""

import uuid
from datetime import date

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from banlists.lists import DatedList
from banlists.models import Banlist, BanlistQuerySet, State
from banlists.shelf import current_shelf
from cards.snapshot import current_catalogue
from engine.errors import InputError

Viewer = User | AnonymousUser | None


def find_list(id: str, user: Viewer) -> DatedList:
    """An official list, one of the user's own, or for staff one that is held or withdrawn."""
    if shelved := current_shelf().find(id):
        return shelved.banlist
    return find_row(id, user).resolve(current_catalogue())


def find_row(id: str, user: Viewer) -> Banlist:
    shelved = current_shelf().find(id)
    key = shelved.stored.key if shelved and shelved.stored else _as_key(id)
    row = Banlist.objects.filter(key=key).first() if key else None
    if row is None or not _may_see(row, user):
        raise InputError(f"There is no list {id[:60]!r}.", field="banlist", code="not_found")
    return row


def lists_of(user: Viewer) -> BanlistQuerySet:
    """The user's own lists, newest first, without those that they have undone."""
    if not isinstance(user, User):
        return Banlist.objects.none()
    return Banlist.objects.filter(owner=user, state=State.LIVE).order_by("-stored_at")


def previous_list(series: str, effective: date, *, own: bool) -> DatedList | None:
    """What a list is compared with. For a player's own, that is the official list of its day."""
    timeline = current_shelf().timelines[series]
    shelved = timeline.latest(effective) if own else timeline.before(effective)
    return shelved.banlist if shelved else None


def id_of(row: Banlist) -> str:
    """The version in force for a date goes by its series and that date, and others by their key."""
    shelved = current_shelf().timelines[row.series].latest(row.effective)
    return shelved.id if shelved and shelved.stored == row else row.key.hex


def _as_key(id: str) -> uuid.UUID | None:
    try:
        return uuid.UUID(id)
    except ValueError:
        return None


def _may_see(row: Banlist, user: Viewer) -> bool:
    if row.owner_id is not None:
        return user is not None and row.owner_id == user.pk
    return row.state == State.LIVE or (user is not None and user.is_staff)
