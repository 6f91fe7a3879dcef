import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from rest_framework.test import APIClient

from accounts import tokens
from accounts.models import Token
from accounts.tokens import issue_token


def holder_of(secret, scheme="Bearer"):
    return APIClient(enforce_csrf_checks=True, HTTP_AUTHORIZATION=f"{scheme} {secret}")


@pytest.fixture
def signed_in(client, player):
    client.force_login(player)
    return client


def test_a_token_is_shown_once_and_stored_nowhere(signed_in):
    page = signed_in.post("/account/", {"name": "<b>Bot</b>", "can_write": "write"})
    secret = page.context["new_token"]
    assert secret in page.text
    assert "no-store" in page["Cache-Control"]
    assert "<b>Bot" not in page.text

    assert secret not in signed_in.get("/account/").text
    assert secret not in str(list(Token.objects.values()))
    assert secret not in str([session.get_decoded() for session in Session.objects.all()])
    assert holder_of(secret).get("/api/v1/account/").json() == {
        "username": "player",
        "is_staff": False,
        "can_write": True,
    }


def test_reloading_the_page_makes_no_second_token(signed_in):
    for _ in range(2):
        page = signed_in.post("/account/", {"name": "Bot", "can_write": "read"})
    assert "already have a token" in page.text
    assert not Token.objects.get().can_write


def test_an_account_holds_only_so_many(signed_in, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    signed_in.post("/account/", {"name": "One", "can_write": "read"})
    assert "Revoke one" in signed_in.post("/account/", {"name": "Two", "can_write": "read"}).text


@pytest.mark.parametrize("scheme", ["Bearer", "bearer", "Token"])
def test_a_read_write_token_saves_without_cookies(player, scheme):
    api = holder_of(issue_token(player, "Bot", can_write=True), scheme)
    answer = api.post("/api/v1/decks/", {"name": "By token"})
    assert (answer.status_code, answer.json()["owner"]) == (201, "player")
    assert not answer.cookies
    assert Token.objects.get().last_used == timezone.localdate()


def test_a_read_only_token_reads_and_checks_but_never_writes(player):
    writer = holder_of(issue_token(player, "Writer", can_write=True))
    reader = holder_of(issue_token(player, "Reader", can_write=False))
    url = f"/api/v1/decks/{writer.post('/api/v1/decks/', {}).json()['id']}/"

    assert reader.get(url).status_code == 200
    assert (
        reader.post("/api/v1/validate/", {"deck": "89631139", "format": "tcg"}).status_code == 200
    )
    for answer in (
        reader.post("/api/v1/decks/", {}),
        reader.put(url, {"name": "Changed", "base_revision": 1}),
        reader.patch(url, {"visibility": "public"}),
        reader.delete(url),
        reader.post(url + "copy/"),
    ):
        assert (answer.status_code, answer.json()["error"]["code"]) == (403, "read_only_token")


def test_only_its_owner_revokes_a_token(client, player, stranger):
    api = holder_of(issue_token(player, "Bot", can_write=True))
    revoke = f"/account/tokens/{Token.objects.get().pk}/revoke/"
    client.force_login(stranger)
    assert client.post(revoke).status_code == 404
    assert api.get("/api/v1/account/").status_code == 200

    client.force_login(player)
    client.post(revoke)
    assert api.get("/api/v1/account/").status_code == 401


def test_a_token_opens_no_page(player):
    assert holder_of(issue_token(player, "Bot", can_write=True)).get("/account/").status_code == 302


def test_a_disabled_accounts_token_stops_working(player):
    api = holder_of(issue_token(player, "Bot", can_write=True))
    player.is_active = False
    player.save()
    assert api.get("/api/v1/account/").status_code == 401


@pytest.mark.parametrize("secret", ["", "ygo_wrong", "two words", "é"])
def test_a_wrong_token_is_refused_and_not_ignored(db, secret):
    answer = holder_of(secret).get("/api/v1/gallery/")
    assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")
