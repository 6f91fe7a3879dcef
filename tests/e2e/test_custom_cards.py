"""The card editor, and custom cards in the builder."""

from playwright.sync_api import expect

from tests.e2e.builder_page import BuilderPage


def start_with_the_sample_set(page):
    """Ends on the new format's page, and gives the deck's id."""
    page.goto("/formats/duelist-kingdom/")
    page.get_by_role("button", name="Try the sample set").click()
    expect(page.get_by_text("Legal in Tidewrack Isle")).to_be_visible()
    deck = page.url.split("/")[-2]
    page.get_by_role("link", name="Tidewrack Isle", exact=True).click()
    return deck


def test_a_newcomer_makes_a_card_and_builds_with_it(page, findings):
    deck = start_with_the_sample_set(page)
    page.get_by_role("link", name="Make a card").click()
    page.get_by_label("Name", exact=True).fill("Dark Magician")
    page.get_by_label("Keywords", exact=True).fill("flying")
    page.get_by_label("ATK").fill("1750")
    page.get_by_label("Kind of card").select_option("Spell")
    expect(page.get_by_label("ATK")).to_have_count(0)
    page.get_by_label("Kind of card").select_option("Effect Monster")
    page.get_by_role("button", name="If this card is Normal Summoned").click()
    preview = page.get_by_label("Preview")
    expect(preview).to_contain_text("Understood")
    expect(preview.locator(".face-atk")).to_have_text("1750")

    page.get_by_role("button", name="Save the card").click()
    expect(page.locator("[data-field=name]")).to_contain_text("the name of a real card")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    assert findings(page) == []
    page.get_by_label("Name", exact=True).fill("Gull Herald")
    page.get_by_role("button", name="Save the card").click()
    expect(page.locator(".custom-card:target")).to_contain_text("Keywords: Flying")

    builder = BuilderPage(page).open(deck)
    builder.cards("main", "Ember Pup").first.press("-")
    builder.find("Gull Herald").get_by_role("button", name="Add Gull Herald", exact=True).click()
    expect(builder.cards("main", "Gull Herald")).to_have_count(1)
    expect(builder.verdict).to_have_text("Legal")
    expect(builder.pile("main").locator(".pile-count")).to_have_text("40")

    formats = page.get_by_label("Format", exact=True)
    formats.select_option("duelist-kingdom")
    expect(builder.findings).to_contain_text("legal only in the format that it was made for")
    expect(builder.cards("main", "Gull Herald")).to_have_count(0)
    formats.select_option(label="Tidewrack Isle")
    expect(builder.cards("main", "Gull Herald")).to_have_count(1)


def test_terrains_settings_and_keywords_travel_in_the_format_s_file(page, open_page, site):
    start_with_the_sample_set(page)
    page.get_by_role("link", name="Edit", exact=True).click()
    page.get_by_label("Terrain bonus").fill("450")
    page.get_by_label("Keywords for real cards").fill("Baby Dragon = flying, reach")
    page.get_by_role("button", name="Save the format").click()
    page.get_by_role("link", name="See all").click()
    page.get_by_role("button", name="Copy Tidewrack Shore").click()
    page.get_by_label("Zone 1").first.select_option(label="Sheltered Grotto")
    page.get_by_role("button", name="Save the card").click()
    expect(page.locator(".custom-card:target")).to_contain_text("Tidewrack Shore 2")
    page.get_by_role("link", name="Tidewrack Isle", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the format").click()

    friend = open_page(site)
    friend.goto("/formats/")
    friend.get_by_label("A format file").set_input_files(download.value.path())
    friend.get_by_role("button", name="Import").click()
    expect(friend.get_by_text("Baby Dragon has Flying and Reach.")).to_be_visible()
    expect(friend.get_by_role("row", name="Terrain bonus")).to_contain_text("450")
    friend.get_by_role("link", name="See all").click()
    copy = friend.locator(".custom-card", has_text="Tidewrack Shore 2")
    expect(copy).to_contain_text("Lays for you: Sheltered Grotto, Shallows")
