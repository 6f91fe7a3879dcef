"""The builder loses nothing: not to a reload, a failed save or another tab."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.builder_page import BuilderPage
from tests.support.people import PASSWORD
from tests.support.site import eventually

RAIGEKI = 12580477
DECKS = re.compile(r"/api/v1/decks/([-\w]+/)?$")


@pytest.fixture
def builder(page):
    return BuilderPage(page)


def lose_the_answer(page):
    """Let the next save reach the server, and never answer it. Gives a wait for its arrival."""
    arrived = []
    page.route(DECKS, lambda route: arrived.append(route.fetch()), times=1)
    return lambda: eventually(lambda: page.wait_for_timeout(10) or arrived)


def test_a_visitor_keeps_their_deck_through_a_reload_and_a_sign_up(builder, page, open_page, site):
    builder.open_new()
    builder.find("Raigeki").get_by_label("Add Raigeki", exact=True).click()
    builder.name.fill("First deck")
    page.reload()
    expect(builder.name).to_have_value("First deck")
    deck = builder.stored()

    page.get_by_text("Guest").click()
    page.get_by_role("link", name="Create an account").click()
    page.locator("[name=username]").fill("first-builder")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("banner")).to_contain_text("first-builder")

    elsewhere = BuilderPage(open_page(site))
    site.sign_in(elsewhere.page, "first-builder")
    elsewhere.open(deck["id"])
    expect(elsewhere.cards("main", "Raigeki")).to_have_count(1)


def test_a_reload_during_the_first_save_makes_one_deck(builder, page):
    builder.open_new()
    arrival = lose_the_answer(page)

    builder.name.fill("Sent")
    arrival()
    builder.name.fill("Sent, then edited")
    page.reload()

    assert builder.stored()["name"] == "Sent, then edited"
    assert builder.call("GET", "decks/")["count"] == 1


def test_a_first_save_whose_cookie_was_lost_is_made_again(builder, page):
    builder.open_new()
    arrival = lose_the_answer(page)

    builder.name.fill("Orphan")
    arrival()
    page.context.clear_cookies(name="sessionid")
    page.reload()

    assert builder.stored()["name"] == "Orphan"


def test_a_reload_during_a_save_is_no_conflict(builder, page):
    builder.open_saved(main=[RAIGEKI])
    arrival = lose_the_answer(page)

    builder.add_another()
    arrival()
    builder.add_another()
    page.reload()

    assert builder.stored()["main"] == [RAIGEKI] * 3


@pytest.mark.parametrize("opening", [BuilderPage.open_new, BuilderPage.open_saved])
def test_a_reload_that_a_save_overtakes_shows_the_saved_deck(builder, page, opening):
    opening(builder)
    address = page.url
    outdated = page.request.get(address).text()
    builder.name.fill("Just in time")
    builder.stored()

    page.evaluate("(address) => history.replaceState(null, '', address)", address)
    page.route(address, lambda route: route.fulfill(body=outdated, content_type="text/html"))
    page.reload()
    expect(builder.name).to_have_value("Just in time")
    builder.name.fill("And on")

    assert builder.stored()["name"] == "And on"
    assert builder.call("GET", "decks/")["count"] == 1
    builder.open_new()
    expect(builder.name).to_have_value("")


def test_a_failed_save_is_shown_and_retried(builder, page):
    builder.open_saved(main=[RAIGEKI])
    page.route(DECKS, lambda route: route.fulfill(status=503, body="Down for repairs"))

    builder.add_another()
    expect(builder.save_state).to_have_text("Not saved")
    expect(builder.save_problem).to_contain_text("error 503")
    builder.add_another()
    page.unroute(DECKS)

    assert builder.stored()["main"] == [RAIGEKI] * 3
    expect(builder.save_problem).to_be_empty()


def test_unsaved_work_outlives_its_tab(builder, page):
    deck_id = builder.open_saved(main=[RAIGEKI]).deck_id
    page.route(DECKS, lambda route: route.abort())
    builder.add_another()
    expect(builder.save_state).to_have_text("Not saved")

    later = BuilderPage(page.context.new_page())
    page.close()

    assert later.open(deck_id).stored()["main"] == [RAIGEKI] * 2


def test_a_refused_save_gives_its_reason_and_ends_with_its_cause(builder, page):
    builder.open_saved(main=[RAIGEKI], tags={f"tag {n}": [RAIGEKI] for n in range(50)})

    builder.cards("main").press("1")
    expect(builder.save_problem).to_contain_text("at most 50 tags")
    builder.press("Undo")

    assert len(builder.stored()["tags"]) == 50


@pytest.mark.parametrize(
    ("choice", "first_deck", "this_tab", "decks"),
    [
        ("Load that version", "Theirs", "Theirs", 1),
        ("Overwrite it with mine", "Mine", "Mine", 1),
        ("Keep both", "Theirs", "Mine", 2),
    ],
)
def test_two_tabs_never_overwrite_each_other_silently(builder, choice, first_deck, this_tab, decks):
    deck_id = builder.open_saved(main=[RAIGEKI]).deck_id
    other = BuilderPage(builder.page.context.new_page()).open(deck_id)
    other.name.fill("Theirs")
    other.add_another()
    other.stored()

    builder.name.fill("Mine")
    expect(builder.save_problem).to_contain_text("another name; 1 more Raigeki (Main Deck)")
    assert builder.call("GET", f"decks/{deck_id}/")["name"] == "Theirs"
    builder.press(choice)

    assert builder.stored()["name"] == this_tab
    expect(builder.name).to_have_value(this_tab)
    assert builder.call("GET", f"decks/{deck_id}/")["name"] == first_deck
    assert builder.call("GET", "decks/")["count"] == decks


def test_a_tab_with_no_edits_catches_up_when_it_is_looked_at(builder, page):
    builder.open_saved(main=[RAIGEKI])
    builder.call("PUT", f"decks/{builder.deck_id}/", {"name": "Newer", "base_revision": 1})

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(builder.name).to_have_value("Newer")
    builder.add_another()

    assert builder.stored()["revision"] == 3


def test_a_deck_deleted_elsewhere_can_be_saved_as_a_new_one(builder):
    deleted = builder.open_saved(main=[RAIGEKI]).deck_id
    builder.call("DELETE", f"decks/{deleted}/")

    builder.add_another()
    expect(builder.save_problem).to_contain_text("has been deleted")
    builder.press("Save as a new deck")

    assert builder.stored()["main"] == [RAIGEKI] * 2
    assert builder.deck_id != deleted


def test_sharing_gives_a_link_that_a_stranger_can_open(builder, page, open_page, site):
    builder.open_new().name.fill("For a friend")
    stranger = open_page(site)

    builder.press("Share")
    expect(page.get_by_label("Private")).to_be_checked()
    assert stranger.goto(f"/build/{builder.deck_id}/").status == 404
    page.get_by_label("Unlisted").check()
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_be_visible()

    stranger.goto(link.input_value())
    expect(stranger.get_by_role("heading", level=1)).to_have_text("For a friend")
