"""Formats, a player's own formats, and the builder's panels on legality."""

import re

import httpx
from playwright.sync_api import expect

PANEL = "[role=tabpanel]:visible"


def codes(site, slug, *main):
    answer = httpx.post(
        f"{site.url}/api/v1/validate/", json={"deck": {"main": main}, "format": slug}
    )
    return {violation["code"] for violation in answer.json()["violations"]} - {"main_size"}


def open_deck(page, text, format_="tcg"):
    page.goto("/")
    deck = page.evaluate(
        """async ([text, format]) => {
            const { api } = await import("/static/site/api.js");
            const { deck } = await api("convert/", { body: { deck: text, format, to: "ydk" } });
            return api("decks/", { body: { ...deck, format } });
        }""",
        [text, format_],
    )
    page.goto(f"/build/{deck['id']}/")


def test_a_visitor_overrules_a_class_adds_a_rule_and_shares_the_format(page, open_page, site):
    page.goto("/formats/duelist-kingdom-house/")
    page.get_by_role("link", name="Make my own from this").click()
    page.get_by_label("Name", exact=True).fill("Friday <b>island</b>")
    page.get_by_label("Cards that no class bars").fill("Gate Guardian\nOokazzi")
    page.get_by_role("button", name="Add a rule").click()
    rule = page.get_by_role("group", name="rule", exact=True).last
    rule.get_by_label("Copies", exact=True).fill("0")
    rule.get_by_label("These cards").fill("Dark Hole")
    page.get_by_role("button", name="Save the format").click()
    expect(page.get_by_role("alert")).to_contain_text("Did you mean Ookazi")

    page.get_by_label("Cards that no class bars").fill("Gate Guardian\nOokazi")
    page.get_by_role("button", name="Save the format").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday <b>island</b>")
    expect(page.get_by_text("Forbidden: Dark Hole.")).to_be_visible()
    link = page.get_by_label("Anyone with this link").input_value()
    slug = link.split("/")[-2]
    assert codes(site, slug, "Ookazi") == set()
    assert codes(site, slug, "Dark Hole", "Raigeki") == {"forbidden", "card_class"}

    friend = open_page(site)
    friend.goto(link)
    expect(friend.get_by_role("link", name="Edit", exact=True)).to_have_count(0)
    with friend.expect_download() as download:
        friend.get_by_role("button", name="Download lflist.conf").click()
    assert "53129443 0 --Dark Hole" in download.value.path().read_text("utf-8")


def test_the_builder_shows_every_format_and_the_deck_s_history(page, shared):
    open_deck(
        page,
        next((shared / "decks/circlenline+goat-format-simulator").glob("*.ydk")).read_text("utf-8"),
    )
    page.get_by_role("tab", name="Formats").click()
    panel = page.locator(PANEL)
    expect(panel.get_by_role("heading", name="Over time in TCG Advanced")).to_be_visible()
    goat = panel.locator("details", has_text="GOAT")
    expect(goat.locator(".badge")).to_have_text("Legal")
    goat.locator("summary").click()
    goat.get_by_role("button", name="Build in this format").click()
    expect(page.get_by_label("Format", exact=True)).to_have_value("goat")


def test_a_side_plan_is_checked_and_kept(page):
    open_deck(page, "2 Dark Hole\nSide Deck:\n1 Raigeki\n1 Stardust Dragon")
    page.get_by_role("tab", name="Siding").click()
    panel = page.locator(PANEL)
    panel.get_by_role("button", name="Add a matchup").click()
    panel.get_by_role("button", name="Side in one more Raigeki").click()
    expect(panel.get_by_role("status")).to_contain_text("Swaps are one for one")
    with page.expect_response(
        lambda answer: (
            answer.request.method == "PUT"
            and "53129443" in str(answer.request.post_data_json["extras"])
        )
    ):
        panel.get_by_role("button", name="Side out one more Dark Hole").click()
    page.reload()
    page.get_by_role("tab", name="Siding").click()
    expect(panel.get_by_role("status")).to_have_text(re.compile("1 out and 1 in"))
