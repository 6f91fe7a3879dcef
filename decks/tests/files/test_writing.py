from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.catalogue import STAND_IN_CODES
from decks.files import FILE_FORMATS, read_deck, write_deck
from decks.tests.files.samples import (
    ASH,
    ASH_ARTWORK,
    JINZO,
    POT,
    SANGAN,
    SMALL,
    SMALL_TEXT,
    SMALL_YDK,
    SMALL_YDKE,
    deck,
)
from engine.errors import InputError
from rules.registry import regulation_for


@pytest.fixture
def write(db):
    def write_(cards, to, name="", slug="tcg"):
        regulation = regulation_for(slug)
        return write_deck(regulation.resolve(cards), to, name, regulation)

    return write_


@pytest.mark.parametrize(
    ("to", "expected"),
    [
        ("ydk", SMALL_YDK.replace("Player", "Deckwright")),
        ("ydke", SMALL_YDKE),
        ("mycard", "o6lXhe8nUQC-I6cSryPeYA"),
        ("ourygo", "http://deck.ourygo.top?ygotype=deck&v=1&d=AhHqvU0aFEn71U5HfQ3iOvA"),
        ("text", SMALL_TEXT),
    ],
)
def test_output_matches_the_published_form(write, to, expected):
    assert write(SMALL, to) == (expected, [])


@pytest.mark.parametrize("to", FILE_FORMATS)
@settings(max_examples=30)
@given(data=st.data())
def test_each_writer_round_trips_through_its_reader(real_data, real_catalogue, to, data):
    regulation = regulation_for("tcg")
    largest = FILE_FORMATS[to].largest_code
    codes = st.sampled_from(list(real_catalogue.codes)).filter(lambda code: code <= largest)
    runs = st.lists(st.tuples(codes, st.integers(1, 5)), min_size=1, max_size=7)
    cards = deck()
    for code, copies in data.draw(runs):
        cards[regulation.section_for(real_catalogue.by_code(code))] += [code] * copies
    cards["main"].append(JINZO)
    cards["side"] = [code for code, copies in data.draw(runs) for _ in range(copies)]
    original = regulation.resolve(cards)

    again = read_deck(write_deck(original, to, regulation=regulation).output, regulation).deck

    for section in cards:
        if to == "text":
            assert [s.card for s in again[section]] == [s.card for s in original[section]]
        elif to == "mycard":
            assert Counter(again.as_object()[section]) == Counter(cards[section])
        else:
            assert again.as_object()[section] == cards[section]


@pytest.mark.parametrize("to", ["ydk", "ydke", "omega", "ourygo", "json"])
def test_artwork_order_and_unknown_codes_survive(write, cards_in, to):
    cards = deck([ASH_ARTWORK, JINZO, ASH, 0, 101999001, JINZO])
    assert cards_in(write(cards, to).output) == cards


@pytest.mark.parametrize("to", ["ourygo", "text", "json"])
def test_the_name_survives_on_one_line(write, read, to):
    imported = read(write(SMALL, to, name="青眼 & <b>\n3 Jinzo").output)
    assert (imported.name, imported.deck.as_object()) == ("青眼 & <b> 3 Jinzo", SMALL)


def test_a_text_list_keeps_unknown_cards(write, cards_in):
    cards = deck([JINZO, 5, 101999001, 101999001, "Zzyzx Quux"])
    assert cards_in(write(cards, "text").output) == cards


def test_a_text_list_tells_a_namesake_by_its_code(write, read):
    rush = read("Dark Magician", "rush").deck.as_object()
    assert f"1 Dark Magician ({rush['main'][0]})" in write(rush, "text").output
    assert "1 Dark Magician\n" in write(rush, "text", slug="rush").output


def test_an_unknown_name_becomes_zero_with_a_notice(write, cards_in):
    output, notices = write(deck([JINZO, "Zzyzx Quux"]), "ydk")
    assert cards_in(output) == deck([JINZO, 0])
    assert "0 stands for “Zzyzx Quux”" in notices[0]


def test_a_stand_in_code_gets_a_notice(real_data, real_catalogue, write):
    card = next(card for card in real_catalogue.cards if card.code in STAND_IN_CODES)
    assert card.name in write(deck([card.code]), "ydke").notices[0]


def test_ygomobile_gathers_copies_only_when_it_must(write, cards_in):
    side = [JINZO, SANGAN, POT] * 6
    assert cards_in(write(deck(side=side), "ourygo").output)["side"] == sorted(side, key=side.index)


@pytest.mark.parametrize(
    ("cards", "to", "cause"),
    [
        (deck([160001001]), "ourygo", "codes end at 134217727"),
        (deck(side=range(1, 17)), "ourygo", "15 different cards in the Side Deck"),
        (deck([300000001]), "mycard", "codes end at 268435455"),
        (deck(), "mycard", "at least one card"),
        (deck([2**32]), "ydke", "codes end at 4294967295"),
        (deck([JINZO] * 256), "omega", "room for 255 cards"),
        (SMALL, "pdf", "Choose a file format"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(write, cards, to, cause):
    with pytest.raises(InputError, match=cause):
        write(cards, to)
