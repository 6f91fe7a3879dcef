"""Decks into and out of the builder, and the main job from import to simulation."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.builder_page import BuilderPage

DARK_MAGICIAN = 46986414
POT_OF_GREED = 55144522
RAIGEKI = 12580477
STARDUST = 44508094

_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
_PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def builder(page):
    return BuilderPage(page)


def test_a_pasted_list_offers_near_matches_and_drops_nothing(builder, page):
    builder.open_saved(main=[RAIGEKI]).search.focus()

    page.evaluate(_PASTE, "1 Pot of Greed\n2 Stardust Dargon\n1 Dark Magican\n1 Qqqq Zzzz")
    expect(page.get_by_role("dialog")).to_contain_text("Line 2")
    page.get_by_label("Card meant by Stardust Dargon").select_option(label="Stardust Dragon")
    builder.press("Add to the deck")
    expect(builder.cards("extra")).to_have_count(2)
    assert builder.stored()["main"] == [RAIGEKI, POT_OF_GREED, "Dark Magican", "Qqqq Zzzz"]

    builder.cards("main", "Dark Magican").click()
    page.locator("#detail").get_by_role("button", name="Dark Magician", exact=True).click()
    assert builder.stored()["main"][2] == DARK_MAGICIAN


def test_a_dropped_file_is_imported_and_a_bad_one_changes_nothing(builder, page):
    builder.open_saved(main=[RAIGEKI])

    page.evaluate(_DROP, ["shopping.txt", "Remember to buy some sleeves."])
    expect(page.get_by_role("dialog")).to_contain_text("No cards were found")
    expect(page.get_by_role("button", name="Replace the deck")).to_be_disabled()

    page.evaluate(_DROP, ["Greed.ydk", f"#main\n{POT_OF_GREED}\n!side\n{STARDUST}\n"])
    builder.press("Replace the deck")
    expect(builder.name).to_have_value("Greed")
    deck = builder.stored()
    assert (deck["main"], deck["side"]) == ([POT_OF_GREED], [STARDUST])

    builder.press("Undo")
    assert builder.stored()["main"] == [RAIGEKI]


def test_a_chosen_artwork_survives_editing_as_text(builder, page):
    builder.open_saved(main=[DARK_MAGICIAN, RAIGEKI])
    builder.cards("main").first.click()
    page.get_by_label("Artwork 2,").click()
    artwork = builder.stored()["main"][0]
    assert artwork != DARK_MAGICIAN

    builder.choose_from("More", "Edit as text")
    text = page.get_by_role("dialog").get_by_role("textbox")
    expect(text).to_have_value(re.compile("1 Dark Magician\n1 Raigeki"))
    text.fill("2 Dark Magician\n1 Pot of Greed")
    builder.press("Apply")

    expect(builder.cards("main")).to_have_count(3)
    assert builder.stored()["main"] == [artwork, artwork, POT_OF_GREED]


def test_every_export_reads_back_as_the_deck(builder, page):
    deck = {"main": [RAIGEKI, RAIGEKI], "extra": [STARDUST], "side": [POT_OF_GREED]}
    builder.open_saved(name="Round trip", **deck)
    builder.press("Export")
    choice = page.get_by_label("File format")
    formats = [option.get_attribute("value") for option in choice.locator("option").all()]
    assert len(formats) >= 7

    for to in reversed(formats):
        choice.select_option(to)
        with page.expect_download() as download:
            builder.press("Download")
        written = download.value.path().read_text("utf-8")
        assert builder.call("POST", "convert/", {"deck": written, "to": "ydk"})["deck"] == deck
    assert download.value.suggested_filename == "Round trip.ydk"

    with page.expect_popup() as sheet:
        builder.press("Deck sheet")
    expect(sheet.value.get_by_role("main")).to_contain_text("Stardust Dragon")
