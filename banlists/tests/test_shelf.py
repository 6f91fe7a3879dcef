import pytest

from banlists.history import card_history
from banlists.shelf import current_shelf
from banlists.tests.lists import ASH, POT, RAIGEKI, day, labels, offer, on, synced

pytestmark = pytest.mark.django_db


def test_before_a_sync_the_starter_lists_answer_only_for_their_own_days():
    assert labels(on("2026-08-22").banlist)[POT] == "Forbidden"
    assert on("2026-08-22").warnings == ()
    assert "as of 2026-08-22" in on("2026-12-01").warnings[0]
    between = on("2018-01-01")
    assert (between.banlist, "starter set" in between.unknown) == (None, True)


@pytest.fixture
def gap():
    synced(
        offer("2015-11-09", {POT: 0, RAIGEKI: 0, ASH: 1}),
        offer("2016-04-11", {POT: 0, RAIGEKI: 1}),
    )


def test_a_gap_gives_each_card_the_milder_of_its_two_statuses(gap):
    assert on("2016-02-07").unknown == on("2016-04-11").unknown == ""
    assert labels(on("2016-02-08").banlist) == {POT: "Forbidden", RAIGEKI: "Limited"}
    assert day("2016-02-08") in current_shelf().turning_days("tcg")


def test_supplying_the_missing_list_closes_the_gap():
    synced(offer("2015-11-09", {POT: 0}), offer("2016-02-08", {POT: 1}))
    assert (labels(on("2016-03-01").banlist), on("2016-03-01").unknown) == ({POT: "Limited"}, "")


def test_a_cards_history_does_not_date_a_change_that_may_have_come_in_a_gap(real_data):
    shelf = current_shelf()
    tcg, *_ = card_history(shelf.catalogue.by_name("Performage Plushfire"), shelf)
    assert (tcg.turns[0].day, tcg.turns[0].is_exact) == (day("2016-04-11"), False)
    tcg, *_ = card_history(shelf.catalogue.by_name('Maxx "C"'), shelf)
    assert (tcg.turns[-1].day, tcg.turns[-1].status.label, tcg.turns[-1].is_exact) == (
        day("2018-02-05"),
        "Forbidden",
        True,
    )
