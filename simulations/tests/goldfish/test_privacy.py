import pytest

from decks.library import create_deck
from decks.models import Deck
from simulations.tests.decks import THREE_GUARDIANS


@pytest.fixture
def deck(player):
    return create_deck(player, {"name": "Secret tech", **THREE_GUARDIANS})


def statuses(client, address):
    """Of every way to learn something from a simulation."""
    page = address.removeprefix("/api/v1")
    reads = [address, f"{address}games/1/", page, f"{page}games/1/"]
    return {
        *(client.get(path).status_code for path in reads),
        client.post(f"{address}games/1/take-over/").status_code,
        client.post(f"{address}compare/", {"deck": THREE_GUARDIANS}).status_code,
    }


def test_a_saved_decks_simulation_is_as_private_as_the_deck_is_now(
    api, as_user, start, work, deck, player, stranger
):
    address = start(as_user(player), deck_id=deck.pk, games=2)
    work()
    assert statuses(as_user(player), address) == {200, 201, 202}
    assert statuses(as_user(stranger), address) == statuses(api, address) == {404}
    Deck.objects.filter(pk=deck.pk).update(visibility="unlisted")
    assert statuses(as_user(stranger), address) == {200, 201, 202}
    assert as_user(stranger).post(f"{address}cancel/").status_code == 403
    Deck.objects.filter(pk=deck.pk).update(visibility="private")
    assert statuses(as_user(stranger), address) == {404}


def test_a_list_sent_by_a_player_stays_theirs(as_user, start, work, player, stranger):
    address = start(as_user(player), games=2)
    work()
    assert statuses(as_user(stranger), address) == {404}
    assert as_user(stranger).get("/api/v1/simulations/").json()["count"] == 0
    assert as_user(player).get("/api/v1/simulations/").json()["count"] == 1


@pytest.mark.parametrize("route", ["simulations", "coverage", "playtests"])
def test_a_stranger_cannot_play_a_private_deck(as_user, deck, stranger, route):
    assert as_user(stranger).post(f"/api/v1/{route}/", {"deck_id": deck.pk}).status_code == 404


def test_a_comparison_does_not_show_a_baseline_that_the_reader_may_not_see(
    api, as_user, start, deck, player
):
    public = create_deck(player, THREE_GUARDIANS)
    Deck.objects.filter(pk=public.pk).update(visibility="public")
    baseline = start(as_user(player), deck_id=deck.pk)
    address = as_user(player).post(f"{baseline}compare/", {"deck_id": public.pk})["Location"]
    assert as_user(player).get(address).json()["comparison"]
    assert api.get(address).json()["comparison"] is None
