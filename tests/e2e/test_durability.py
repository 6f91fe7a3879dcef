"""What one process has confirmed, every other process sees, on either database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
from django.utils import timezone

from tests.support.commands import ygo
from tests.support.site import eventually, serving

PLAYERS = 6
SAVES_BEFORE_THE_KILL = 5


def save_until_the_server_dies(site, token, confirmed):
    """Each save's notes are the number of the revision that it makes."""
    with site.client(token) as api, suppress(httpx.TransportError):
        deck = api.post("decks/", json={"notes": "1"}).raise_for_status().json()
        for number in range(2, 10_000):
            confirmed[deck["id"]] = deck["revision"]
            change = {"notes": str(number), "base_revision": deck["revision"]}
            deck = api.put(f"decks/{deck['id']}/", json=change).raise_for_status().json()


def test_a_server_killed_during_saves_loses_none_that_it_confirmed(new_database, tmp_path):
    database, confirmed = new_database(), {}
    with (
        ThreadPoolExecutor(PLAYERS) as threads,
        serving(tmp_path, "--web-only", **database) as site,
    ):
        token = site.token_for("player")
        saving = [
            threads.submit(save_until_the_server_dies, site, token, confirmed)
            for _ in range(PLAYERS)
        ]
        eventually(lambda: len(confirmed) == PLAYERS)
        eventually(lambda: min(confirmed.values()) > SAVES_BEFORE_THE_KILL)
        site.process.kill()
    assert [player.exception() for player in saving] == [None] * PLAYERS

    with serving(tmp_path, "--web-only", **database) as site, site.client(token) as api:
        for deck_id, revision in confirmed.items():
            deck = api.get(f"decks/{deck_id}/").json()
            # The save in flight may have been stored too, but then all of it.
            assert deck["revision"] in (revision, revision + 1)
            latest = api.get(f"decks/{deck_id}/revisions/{deck['revision']}/").json()
            assert deck["notes"] == latest["notes"] == str(deck["revision"])
            next_save = api.put(
                f"decks/{deck_id}/", json=deck | {"base_revision": deck["revision"], "notes": ""}
            )
            assert next_save.json()["revision"] == deck["revision"] + 1


def test_a_list_published_in_one_process_changes_the_next_verdict_in_another(
    new_database, tmp_path
):
    database = new_database()
    (tmp_path / "news.txt").write_text("Forbidden\nCeltic Guardian")
    options = [
        "--series=tcg",
        f"--date={timezone.localdate()}",
        "--scope=whole",
        "--accept-doubts",
        "--publish",
    ]

    def codes(api):
        request = {"deck": {"main": ["Celtic Guardian"]}, "format": "tcg"}
        return [each["code"] for each in api.post("validate/", json=request).json()["violations"]]

    with (
        serving(tmp_path, "--web-only", **database) as first,
        serving(tmp_path, "--web-only", **database) as second,
        first.client() as player,
        second.client(second.token_for("organiser", staff=True)) as organiser,
    ):
        assert codes(player) == codes(organiser) == ["main_size"]
        published = ygo(tmp_path, "import_banlist", tmp_path / "news.txt", *options, **database)
        assert published.returncode == 0, published.stderr
        assert codes(player) == codes(organiser) == ["main_size", "forbidden"]

        latest = organiser.get("banlists/?series=tcg").json()["results"][0]
        organiser.post(f"banlists/{latest['version']}/undo/").raise_for_status()
        assert codes(player) == ["main_size"]
