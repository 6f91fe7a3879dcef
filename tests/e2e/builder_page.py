"""The builder as a player sees it, for browser tests."""

from playwright.sync_api import expect

DAY = "2026-08-22"
"""The mirror's day. A deck dated so keeps its verdict as the years pass."""
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class BuilderPage:
    def __init__(self, page):
        self.page = page
        self.name = page.get_by_label("Deck name")
        self.search = page.get_by_label("Search cards")
        self.verdict = page.locator("#verdict[aria-busy=false] .verdict")
        self.findings = page.locator("#verdict .findings")
        self.save_state = page.locator("#save-state")
        self.save_problem = page.locator("#save-problem")

    def open_new(self):
        self.page.goto("/build/")
        return self._ready()

    def open_saved(self, **fields):
        """Store a deck through the API, as this browser's player, and open it."""
        self.page.request.get("/build/")
        return self.open(self.call("POST", "decks/", {"date": DAY, **fields})["id"])

    def open(self, deck_id):
        self.page.goto(f"/build/{deck_id}/")
        return self._ready()

    def _ready(self):
        expect(self.page.locator("#verdict")).to_have_attribute("aria-busy", "false")
        expect(self.page.locator(".face-to-come")).to_have_count(0)
        return self

    def call(self, method, route, body=None):
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        headers = {"X-CSRFToken": cookies["csrftoken"]}
        answer = self.page.request.fetch(
            f"/api/v1/{route}", method=method, data=body, headers=headers
        )
        assert answer.ok, answer.text()
        return answer.json() if answer.body() else None

    @property
    def deck_id(self):
        return self.page.evaluate("location.pathname").split("/")[2]

    def stored(self):
        """The deck on the server, once the page says that it is saved."""
        expect(self.save_state).to_have_text("Saved")
        return self.call("GET", f"decks/{self.deck_id}/")

    def pile(self, pile):
        return self.page.locator(f".pile[data-pile={pile}]")

    def cards(self, pile, name=None):
        cards = self.pile(pile).locator(".entry-card")
        return cards.and_(self.page.get_by_role("button", name=name)) if name else cards

    def find(self, name):
        """Search for a card, and give its row among the results."""
        self.search.fill(name)
        expect(self.page.locator("#search-status")).to_contain_text(name)
        return self.page.locator("#search-results .entry").first

    def add_another(self, pile="main"):
        """One more copy of the pile's first card."""
        self.cards(pile).first.press("+")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose_from(self, menu, item):
        self.page.locator(f"summary[aria-label={menu}]").click()
        self.press(item)

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name).click()
