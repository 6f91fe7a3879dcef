import pytest

from decks.library import create_deck
from decks.tests.library.cast import BLUE_EYES


@pytest.fixture
def deck(player):
    return create_deck(player, {"name": "Dragons", "main": [BLUE_EYES] * 3})


@pytest.fixture
def url(deck):
    return f"/api/v1/decks/{deck.pk}/"


@pytest.fixture
def api(api, player):
    api.force_login(player)
    return api


@pytest.fixture
def client(client, player):
    client.force_login(player)
    return client
