from datetime import date

from rules.formats.built_in import built_in_formats
from rules.timeline import timeline


def periods(world, deck, slug):
    shelf = world.shelf
    decklist = world.regulation(slug).resolve(deck)
    found = timeline(decklist, built_in_formats()[slug], shelf)
    return [(str(p.first), p.last and str(p.last), p.standing) for p in found], found


def test_a_deck_is_legal_from_its_last_release_until_its_first_ban(world):
    world.card("Jar", released=date(2023, 3, 3))
    world.banlist("genesys", date(2023, 1, 1))
    world.banlist("genesys", date(2023, 6, 5))
    world.banlist("genesys", date(2024, 4, 22), limits={"Jar": 0})
    world.banlist("genesys", date(2025, 4, 7), limits={"Jar": 1})
    spans, found = periods(world, world.deck("Jar"), "genesys")
    assert spans == [
        ("2023-01-01", "2023-03-02", "illegal"),
        ("2023-03-03", "2024-04-21", "legal"),
        ("2024-04-22", "2025-04-06", "illegal"),
        ("2025-04-07", None, "legal"),
    ]
    assert found[-2].reasons == ("Forbidden: Jar.",)


def test_where_the_pool_has_no_dates_a_deck_only_broke_no_list(world):
    world.banlist("master-duel", date(2024, 1, 1))
    world.banlist("master-duel", date(2024, 2, 1))
    assert periods(world, world.deck(), "master-duel")[0] == [
        ("2024-01-01", "2024-01-31", "no_list_broken"),
        ("2024-02-01", None, "legal"),
    ]


def test_a_retro_format_has_no_timeline(world):
    world.banlist()
    assert periods(world, world.deck(), "edison")[0] == []


def test_a_format_without_lists_has_no_timeline(world):
    assert periods(world, world.deck(), "duelist-kingdom")[0] == []
