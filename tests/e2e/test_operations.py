"""Backups, and the settings of a public installation."""

import sqlite3
import zipfile
from contextlib import closing

import httpx
import pytest

from tests.support.commands import ygo
from tests.support.site import serving

FILL = """
from accounts.models import User
from decks.library import create_deck
create_deck(User.objects.create_user("player"), {"name": "青眼 <b>", "main": [89631139, "?"]})
"""
SHOW = """
import json
from django.conf import settings
from cards.snapshot import current_catalogue
from decks.models import Deck
print(settings.SECRET_KEY, len(current_catalogue().cards))
rows = Deck.objects.values_list("id", "owner__username", "updated_at", "document")
print(json.dumps(list(rows), sort_keys=True, default=str))
"""


def shell(home, code, **variables):
    done = ygo(home, "shell", "-v0", "-c", code, **variables)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """The file, and what its installation held."""
    home = tmp_path_factory.mktemp("original")
    ygo(home, "sync")
    shell(home, FILL)
    assert ygo(home, "backup", home / "backup.zip").returncode == 0
    return home / "backup.zip", shell(home, SHOW)


def test_a_backup_restores_into_either_database_and_back(backup, new_database, tmp_path):
    file, held = backup
    database = new_database()
    restored = ygo(tmp_path / "second", "restore", file, **database)
    assert restored.returncode == 0, restored.stderr
    assert shell(tmp_path / "second", SHOW, **database) == held

    assert ygo(tmp_path / "second", "backup", tmp_path / "again.zip", **database).returncode == 0
    assert ygo(tmp_path / "third", "restore", tmp_path / "again.zip").returncode == 0
    assert shell(tmp_path / "third", SHOW) == held
    # A sequence that was left behind would hand out an id that is taken.
    shell(tmp_path / "second", FILL.replace("player", "newcomer"), **database)


def test_a_restore_that_could_lose_data_changes_nothing(backup, tmp_path):
    file, held = backup
    (tmp_path / "cut.zip").write_bytes(file.read_bytes()[:50_000])
    with zipfile.ZipFile(file) as archive, zipfile.ZipFile(tmp_path / "newer.zip", "w") as newer:
        database = archive.extract("deckwright.sqlite3", tmp_path)
        with closing(sqlite3.connect(database)) as rows, rows:
            rows.execute(
                "INSERT INTO django_migrations VALUES (999, 'decks', '9999_next', '2100-01-01')"
            )
        newer.write(database, "deckwright.sqlite3")
        newer.writestr("secret-key", "other")
    for arguments, cause in [
        ([file], "pass --replace"),
        ([tmp_path / "cut.zip", "--replace"], "not a whole Deckwright backup"),
        ([tmp_path / "newer.zip", "--replace"], "A newer Deckwright"),
    ]:
        refused = ygo(file.parent, "restore", *arguments)
        assert refused.returncode == 1
        assert cause in refused.stderr
    assert shell(file.parent, SHOW) == held


def test_behind_https_the_deployment_check_is_clean(tmp_path):
    variables = {"YGO_HTTPS": 1, "YGO_HOSTS": "decks.example"}
    checked = ygo(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **variables)
    assert checked.returncode == 0, checked.stderr


@pytest.mark.parametrize(
    ("variable", "value"),
    [("YGO_OFFLINE", "maybe"), ("YGO_LOG_LEVEL", "loud"), ("DATABASE_URL", "nonsense")],
)
def test_a_mistyped_variable_stops_a_command_and_is_named(tmp_path, variable, value):
    stopped = ygo(tmp_path, "sync", **{variable: value})
    assert stopped.returncode == 2
    assert variable in stopped.stderr
    assert "Traceback" not in stopped.stderr


@pytest.mark.parametrize("proxy", ["", "127.0.0.1"])
def test_behind_https_only_plain_requests_are_redirected(tmp_path, proxy):
    with serving(tmp_path, "--web-only", YGO_HTTPS=1, YGO_PROXY=proxy) as site:
        secure = httpx.get(f"{site.url}/login/", headers={"X-Forwarded-Proto": "https"})
        plain = httpx.get(f"{site.url}/login/", headers={"X-Forwarded-Proto": "http"})
    assert secure.status_code == 200
    assert "max-age" in secure.headers["Strict-Transport-Security"]
    assert plain.status_code == 301
    assert plain.headers["Location"].startswith("https://")


@pytest.mark.parametrize(
    ("proxy", "neighbour_is_throttled"), [("127.0.0.1", False), ("127.0.0.2", True), ("", True)]
)
def test_only_the_named_proxy_can_tell_visitors_apart(tmp_path, proxy, neighbour_is_throttled):
    with (
        serving(tmp_path, "--web-only", YGO_PROXY=proxy, YGO_THROTTLE="on") as site,
        httpx.Client(base_url=site.url) as client,
    ):
        csrf = client.get("/login/").cookies["csrftoken"]

        def throttled(visitor):
            form = {"username": "player", "password": "wrong", "csrfmiddlewaretoken": csrf}
            answer = client.post("/login/", data=form, headers={"X-Forwarded-For": visitor})
            return answer.status_code == 429

        assert any(throttled("192.0.2.1") for _ in range(11))
        assert throttled("192.0.2.2") is neighbour_is_throttled
