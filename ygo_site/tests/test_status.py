from datetime import timedelta

from django.utils import timezone

from cards.models import SourceStatus
from ygo_site.models import Heartbeat


def test_only_staff_see_the_status(client, player):
    assert client.get("/status/").status_code == 302
    client.force_login(player)
    assert client.get("/status/").status_code == 403


def test_it_shows_failed_sources_and_silent_processes(client, organiser):
    SourceStatus.objects.create(name="sets.json", error="the host answered 503")
    Heartbeat.objects.create(process="here", role="worker")
    Heartbeat.objects.create(process="there", role="scheduler")
    Heartbeat.objects.filter(role="scheduler").update(heard_at=timezone.now() - timedelta(hours=1))
    client.force_login(organiser)
    page = client.get("/status/").text
    assert "The host answered 503." in page
    assert "No scheduler has been heard from" in page
    assert "No worker has been heard from" not in page
