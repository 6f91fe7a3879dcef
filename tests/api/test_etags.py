import pytest
from django.utils import timezone

from banlists.tests.lists import POT, offer, synced

ROUTES = [
    "cards/?q=dragon",
    "cards/89631139/",
    "formats/",
    "formats/tcg/",
    "banlists/",
    "banlists/tcg-2010-03-01/",
    "banlists/tcg-2010-03-01/difference/",
    "banlists/tcg-2010-03-01/export/?to=csv",
]


def ask_again(api, route, first):
    return api.get(f"/api/v1/{route}", headers={"If-None-Match": first["ETag"]})


@pytest.mark.parametrize("route", ROUTES)
def test_what_has_not_changed_is_not_sent_again(api, route):
    again = ask_again(api, route, api.get(f"/api/v1/{route}"))
    assert (again.status_code, again.content) == (304, b"")
    assert again["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("route", ["banlists/", "formats/tcg/"])
def test_a_new_list_is_sent(api, route):
    first = api.get(f"/api/v1/{route}")
    synced(offer(str(timezone.localdate()), {POT: 0}))
    assert ask_again(api, route, first).status_code == 200


def test_one_players_formats_are_not_anothers(api, player, stranger):
    api.force_authenticate(player)
    api.post("/api/v1/formats/", {"name": "Mine", "like": "tcg"})
    first = api.get("/api/v1/formats/")
    api.force_authenticate(stranger)
    assert ask_again(api, "formats/", first).status_code == 200


def test_another_site_may_ask_whether_an_answer_has_changed(api):
    asking = {"Origin": "https://tool.example", "Access-Control-Request-Method": "GET"}
    answer = api.options("/api/v1/formats/", headers=asking)
    assert "If-None-Match" in answer["Access-Control-Allow-Headers"]
