"""Takes docs/builder.png on the starter set, so that it shows no printed card text.

Run it from the repository's root: `python -m docs.screenshot`.
"""

import json
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from tests.e2e.builder_page import BuilderPage
from tests.support.site import serving

DOCS = Path(__file__).parent
SAMPLE = DOCS.parent / "decks" / "samples" / "tcg.json"
ONE_TOO_MANY = "Pot of Greed"


def pose(page: Page) -> None:
    deck = json.loads(SAMPLE.read_text("utf-8"))
    deck["main"].append(ONE_TOO_MANY)
    builder = BuilderPage(page).open_saved(**deck)
    builder.press("Stacks")
    builder.search.fill("race:dragon level>=7")
    expect(page.locator("#search-status")).to_contain_text("Dragon")
    builder.cards("main").nth(2).click()
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        serving(Path(home)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=site.url, viewport={"width": 1440, "height": 940})
        pose(page)
        page.screenshot(path=DOCS / "builder.png")


if __name__ == "__main__":
    main()
