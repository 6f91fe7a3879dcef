from playwright.sync_api import expect

UTOPIA = 84013237


def open_search(page):
    page.goto("/cards/")
    expect(page.locator("#results .face")).to_have_count(60)
    return page.get_by_label("Search cards"), page.locator("#results .face").first


def test_typing_finds_a_card_and_enter_opens_it(page):
    box, _ = open_search(page)
    box.press_sequentially("ash blosom")
    box.press("Enter")
    expect(page.locator("h1")).to_have_text("Ash Blossom & Joyous Spring")
    page.go_back()
    expect(box).to_have_value("ash blosom")


def test_filters_write_the_query_and_follow_it(page):
    box, _ = open_search(page)
    box.fill("dragon or knight")
    page.get_by_role("button", name="Filters").click()
    attribute = page.get_by_role("combobox", name="Attribute")
    attribute.select_option("DARK")
    page.get_by_label("ATK from").fill("3000")
    expect(box).to_have_value("(dragon or knight) attribute:dark atk>=3000")
    expect(page.locator("#search-status")).to_contain_text("is DARK and ATK is at least 3000")
    box.fill('a:LIGHT -a:dark text:"a:fire" level:3-4')
    expect(attribute).to_have_value("light")
    expect(page.get_by_label("Level to")).to_have_value("4")
    attribute.select_option("")
    expect(box).to_have_value('-a:dark text:"a:fire" level:3-4')


def test_a_mistake_is_marked_and_stays_text(page):
    box, _ = open_search(page)
    box.fill("😀 race:<b>elf")
    expect(page.locator("#search-status mark")).to_have_text("race:<b>elf")


def test_a_slow_answer_never_replaces_a_newer_one(page):
    box, first = open_search(page)
    held = []
    page.route(lambda url: "q=raigeki" in url, lambda route: held.append(route))
    with page.expect_request(lambda request: "q=raigeki" in request.url) as slow:
        box.fill("raigeki")
    box.fill("kuriboh")
    expect(first).to_have_accessible_name("Kuriboh")
    held[0].continue_()
    assert slow.value.response() is None
    expect(first).to_have_accessible_name("Kuriboh")


def test_scripts_and_templates_draw_the_same_face(page):
    page.goto(f"/cards/{UTOPIA}/")
    assert page.evaluate(
        """async (code) => {
          const { cardFace } = await import("/static/cards/face.js");
          const card = await (await fetch(`/api/v1/cards/${code}/`)).json();
          return cardFace(card).isEqualNode(document.querySelector(".face"));
        }""",
        UTOPIA,
    )


def test_a_picture_covers_the_face_once_it_has_been_fetched(page):
    answers = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{n}" height="1"/>' for n in (1, 59)]
    page.route(
        "**/pictures/*",
        lambda route: route.fulfill(body=answers.pop(0), content_type="image/svg+xml"),
    )
    page.goto(f"/cards/{UTOPIA}/")
    page.evaluate(
        """async (code) => {
          const { cardFace } = await import("/static/cards/face.js");
          const card = await (await fetch(`/api/v1/cards/${code}/`)).json();
          const face = cardFace({ ...card, picture: `/pictures/${code}.jpg` });
          document.querySelector(".face").replaceWith(face);
        }""",
        UTOPIA,
    )
    expect(page.locator(".face-picture")).to_have_js_property("naturalWidth", 59)


def test_the_pages_are_accessible_and_fit(page, findings):
    for path in ("/cards/?q=utopia+rank:5", f"/cards/{UTOPIA}/", "/cards/syntax/"):
        page.goto(path)
        if "?" in path:
            page.get_by_role("button", name="Filters").click()
            expect(page.get_by_label("ATK from")).to_be_visible()
            expect(page.locator("#results .face").first).to_be_visible()
        assert findings(page) == []
