from playwright.sync_api import expect

from tests.e2e.builder_page import BuilderPage

BLANKS = [
    *("Celtic Guardian", "Mystical Elf", "Feral Imp", "Beaver Warrior", "Silver Fang", "Battle Ox"),
    *("Gemini Elf", "Baby Dragon", "Vorse Raider", "Luster Dragon", "Summoned Skull", "Fissure"),
]
MAIN = ["Bonfire"] * 2 + ["Snake-Eye Ash"] * 2 + BLANKS * 3
TAG = "<b>starter</b>"
CONDITION = {"tags": {TAG: ["Snake-Eye Ash"]}, "extras": {"odds": {"any_of": [{TAG: {"min": 1}}]}}}


def open_odds(page, **fields):
    builder = BuilderPage(page).open_saved(format="genesys", point_cap=1000, **fields)
    builder.open_tab("Odds")
    return builder


def figure(page, going="first"):
    return page.locator(f"#odds-figures [data-going={going}] b")


def test_tagging_cards_gives_odds_that_move_with_an_edit_and_are_saved(page):
    builder = open_odds(page, main=MAIN)
    for name in ("Bonfire", "Snake-Eye Ash"):
        page.get_by_role("group", name="Cards with this tag").get_by_label(name).check()
    builder.press("Add a condition")
    # 1 - C(36, n) / C(40, n), for hands of 5 and 6
    expect(figure(page)).to_have_text("42.7%")
    expect(figure(page, "second")).to_have_text("49.3%")
    expect(page.locator("#odds-sentence")).to_have_text("The hand holds at least 1 “starter”.")
    expect(page.get_by_text("starter: 42.7% for one or more")).to_be_visible()

    builder.cards("main", "Bonfire").first.press("+")
    expect(figure(page)).to_have_text("49.7%")
    page.get_by_label("How many").select_option("no")
    expect(figure(page)).to_have_text("50.3%")

    assert builder.stored()["extras"]["odds"]["any_of"] == [{"starter": {"max": 0}}]
    page.reload()
    expect(figure(page)).to_have_text("50.3%")


def test_the_worker_finds_better_ratios_and_one_click_applies_them(page):
    builder = open_odds(page, main=MAIN, considering=["Upstart Goblin"], **CONDITION)
    expect(figure(page)).to_have_text("23.7%")
    ranges = page.get_by_role("group", name="Cards that may change")
    for name in ("Snake-Eye Ash", "Fissure", "Upstart Goblin"):
        ranges.get_by_role("checkbox", name=name).check()
    builder.press("Find the best ratios")
    best = page.get_by_role("group", name="List 1")
    expect(best.locator(".badge")).to_have_count(3)
    best.get_by_role("button", name="Apply").click()
    # Three copies, in what two Upstart Goblins make a deck of 38
    expect(figure(page)).to_have_text("35.3%")
    expect(best.get_by_role("button")).to_have_text("In use")

    page.get_by_role("group", name="Played when the hand fails").get_by_role("checkbox").uncheck()
    expect(figure(page)).to_have_text("33.8%")
    expect(page.locator("#odds-lists")).to_contain_text("has changed since that search")


def test_a_deck_too_small_to_draw_from_says_so(page):
    open_odds(page, main=["Snake-Eye Ash"], **CONDITION)
    expect(page.locator("#odds-figures")).to_contain_text("cards to draw, and has 1")


def test_the_panel_fits_keeps_a_tag_as_text_and_is_accessible(page, findings):
    open_odds(page, main=[*MAIN, "Pot of Desires"], **CONDITION)
    expect(page.locator("#odds-charts figcaption", has_text=TAG)).to_be_visible()
    page.get_by_text("Tag cards").click()
    assert findings(page) == []
