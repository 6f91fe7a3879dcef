import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.models import User
from accounts.owner import claim_path
from tests.support.people import PASSWORD

pytestmark = pytest.mark.django_db


def sign_up(browser, username, password=PASSWORD, path="/signup/", **more):
    fields = {"username": username, "password1": password, "password2": password}
    return browser.post(path, fields | more)


@pytest.fixture
def owner(client):
    sign_up(client, "Pegasus", path=claim_path())
    return User.objects.get(username="Pegasus")


def test_signing_up_signs_in_with_no_powers(client):
    assert sign_up(client, "Yugi", is_staff="on", is_superuser="on").url == "/decks/"
    account = get_user(client)
    assert (account.username, account.is_staff, account.is_superuser) == ("Yugi", False, False)


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [
        ("PLAYER", PASSWORD, "That name is taken."),
        ("visitor:1", PASSWORD, "Enter a valid username"),
        ("<b>", PASSWORD, "Enter a valid username"),
        ("a\x00b", PASSWORD, "Null characters"),
        ("y" * 31, PASSWORD, "at most 30 characters"),
        ("Yugi", "password", "too common"),
    ],
)
def test_a_refused_sign_up_names_the_cause(client, player, username, password, cause):
    assert sign_up(client, username, password).text.count(cause) == 1
    assert User.objects.count() == 1


def test_a_name_signs_in_whatever_its_case(client, player):
    client.post("/login/", {"username": "Player", "password": PASSWORD})
    assert get_user(client) == player


@pytest.mark.parametrize("fields", [{}, {"username": "a\x00", "password": "b"}, {"password": "b"}])
def test_a_malformed_sign_in_is_shown_again(client, fields):
    assert client.post("/login/", fields).context["form"].errors


@pytest.mark.parametrize(("asked", "reached"), [("/gallery/",) * 2, ("//example.com", "/decks/")])
def test_only_this_sites_pages_follow_a_sign_up(client, asked, reached):
    assert sign_up(client, "Yugi", next=asked).url == reached


def test_signing_out(client, player):
    client.force_login(player)
    client.post("/logout/")
    assert get_user(client).is_anonymous


def test_a_new_password_signs_out_the_other_browsers(client, player):
    other = Client()
    for browser in (client, other):
        browser.force_login(player)
    new = {"new_password1": "a-new-secret", "new_password2": "a-new-secret"}

    refused = client.post("/account/password/", {"old_password": "wrong", **new})
    assert "That is not your password." in refused.text
    client.post("/account/password/", {"old_password": PASSWORD, **new})

    assert get_user(client).check_password("a-new-secret")
    assert get_user(other).is_anonymous


def test_deleting_an_account_takes_its_password_and_its_decks(client, player):
    client.force_login(player)
    deck = client.post("/api/v1/decks/", {"visibility": "public"}, "application/json").json()
    client.post("/account/delete/", {"password": "wrong"})
    assert User.objects.exists()

    client.post("/account/delete/", {"password": PASSWORD})
    assert not User.objects.exists()
    assert client.get(deck["url"]).status_code == 404


def test_a_new_site_has_no_account_and_one_link_until_it_is_used():
    assert not User.objects.exists()
    assert claim_path() == claim_path() is not None


def test_the_link_makes_the_owner_once(client):
    path = claim_path()
    sign_up(client, "Pegasus", path=path)
    assert get_user(client).is_staff
    assert get_user(client).is_superuser
    assert claim_path() is None
    assert sign_up(Client(), "Keith", path=path).status_code == 404


def test_a_wrong_link_makes_nobody(client):
    claim_path()
    assert sign_up(client, "Keith", path="/claim/guess/").status_code == 404
    assert not User.objects.exists()


def test_a_refused_form_does_not_spend_the_link(client):
    path = claim_path()
    sign_up(client, "Pegasus", "short", path=path)
    assert claim_path() == path


def test_the_link_keeps_a_visitors_decks(guest):
    sign_up(guest, "Pegasus", path=claim_path())
    assert User.objects.get(is_superuser=True).decks.count() == 1


def test_the_link_can_promote_the_account_that_opens_it(client, player):
    client.force_login(player)
    assert "Make this account the owner" in client.get(claim_path()).text
    client.post(claim_path(), {"use_my_account": ""})
    assert User.objects.get(is_superuser=True) == player


def test_the_owner_appoints_and_removes_staff(client, owner, player):
    client.post("/account/staff/", {"username": "PLAYER", "is_staff": "True"})
    assert User.objects.get(pk=player.pk).is_staff
    client.post("/account/staff/", {"username": "player"})
    assert not User.objects.get(pk=player.pk).is_staff
    assert (
        "No account is called nobody" in client.post("/account/staff/", {"username": "nobody"}).text
    )


def test_the_site_cannot_lose_its_owner(client, owner):
    client.post("/account/staff/", {"username": "Pegasus"})
    client.post("/account/delete/", {"password": PASSWORD})
    assert User.objects.get().is_staff


def test_staff_cannot_appoint_staff(client, organiser, player):
    client.force_login(organiser)
    answer = client.post("/account/staff/", {"username": "player", "is_staff": "True"})
    assert answer.status_code == 403
