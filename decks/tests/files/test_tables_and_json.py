import json

import pytest

from decks.tests.files.samples import (
    ASH,
    ASH_ARTWORK,
    BLUE_EYES,
    JINZO,
    SANGAN,
    SMALL,
    SMALL_CSV,
    STARDUST,
    TYPHOON,
    deck,
)
from decks.tests.files.test_text_lists import NAMES

TABLES = {
    "semicolons": "sep=;\n" + SMALL_CSV.replace(",", ";"),
    "tabs": SMALL_CSV.replace(",", "\t"),
    "a title and empty rows": "Regional,,\n,,\n" + SMALL_CSV + ",,\n7,Total,\n",
    "no header row": SMALL_CSV.partition("\n")[2],
    "decimals": SMALL_CSV.replace("3,", "3.0,").replace("2,", "2E+00,"),
    "merged cells": SMALL_CSV.replace("Typhoon,Main", "Typhoon,"),
    "section rows": "Card Name,Qty,Type\n{B},3,Monster\n{M},1,Spell\nExtra Deck,,\n{S},1,Monster\n"
    "Side Deck,,\n{A},2,Monster",
    "kinds as sections": "Name,Count,Category\n{A},2,Side\n{B},3,Monster\n{M},1,Spell\n{S},1,Extra",
    "a column to a section": "Card,Main,Extra,Side\n{B},3,,\n{M},1,0,0\n{S},,1,\n{A},,,2",
    "codes": "Passcode,Qty,Deck\n89631139,3,main\n05318639,1,main\n44508094,1,ed\n14558127,2,side",
    "row numbers": "Id,Name,Qty,Zone\n1,{B},3,Main\n2,{M},1,Main\n3,{S},1,Extra\n4,{A},2,Side",
    "markdown": "| Qty | Card |\n|--|--|\n| 3 | {B} |\n| 1 | {M} |\n| 1 | {S} |\nSide\n| 2 | {A} |",
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_table_gives_the_same_deck(cards_in, table):
    assert cards_in(table.format_map(NAMES)) == SMALL


@pytest.mark.parametrize("name", ['"Nibiru, the Primal Being"', "Nibiru, the Primal Being"])
@pytest.mark.parametrize("header", ["Name,Qty\n", ""])
def test_a_comma_in_a_name(cards_in, header, name):
    assert cards_in(f"{header}{name},2\nJinzo,1") == deck([27204311] * 2 + [JINZO])


@pytest.mark.parametrize("quantity", ["two", "#N/A", "1.5", "-1"])
def test_a_quantity_that_is_no_number_is_not_guessed(read, quantity):
    (unknown,) = read(f"Qty,Name\n1,Sangan\n{quantity},Jinzo").unresolved
    assert (unknown.ref, unknown.lines) == (f"Jinzo (quantity “{quantity}” is not a number)", (3,))


def test_rows_that_are_assumed_or_left_out_are_reported(read):
    imported = read("Name,Qty,Section\nJinzo,,Main\nSangan,2,Maybe\n,3,")
    assert imported.deck.as_object() == deck([JINZO])
    assert [notice[:6] for notice in imported.notices] == ["Line 2", "Line 3", "Line 4"]


def test_a_table_without_rows_is_refused(refusal):
    assert "no cards" in refusal("Name,Qty\n")


def test_plain_json_takes_codes_and_names(read):
    imported = read(
        json.dumps({"name": "Mine", "main": [JINZO, "sangan", "05318639"], "extras": {}})
    )
    assert (imported.name, imported.deck.as_object()) == ("Mine", deck([JINZO, SANGAN, TYPHOON]))


def test_a_bare_json_list_is_sorted_by_kind(cards_in):
    assert cards_in('["Stardust Dragon", "Jinzo"]') == deck([JINZO], [STARDUST])


def test_duelingbook_goes_by_serial_number_then_name_and_flags_custom_cards(read):
    main = [
        {"id": JINZO, "serial_number": str(ASH_ARTWORK), "name": NAMES["A"], "custom": 0},
        {"id": JINZO, "serial_number": "", "name": "Sangan", "custom": 0},
        {"id": 5, "serial_number": "", "name": "Jinzo", "custom": 1},
    ]
    imported = read(json.dumps({"action": "Success", "name": "DB", "main": main, "side": []}))
    assert imported.deck.as_object() == deck([ASH_ARTWORK, SANGAN, "Jinzo (custom card)"])
    assert [unknown.ref for unknown in imported.unresolved] == ["Jinzo (custom card)"]


def test_master_duel_meta(cards_in):
    def amount(key, copies):
        return {"card": {"_id": "60c2", "name": NAMES[key]}, "amount": copies}

    data = {"main": [amount("B", 3), amount("M", 1)], "extra": [amount("S", 1)]}
    assert cards_in(json.dumps(data | {"side": [amount("A", 2)]})) == SMALL


def test_tournament_registration_holds_konami_ids(read):
    data = {
        "Name": "Entry",
        "Monsters": [{"CardDatabaseId": 4007, "Quantity": 3}],
        "Spells": [],
        "Side": [{"CardDatabaseId": 12950, "Quantity": 1}],
    }
    imported = read(json.dumps(data))
    assert (imported.name, imported.deck.as_object()) == ("Entry", deck([BLUE_EYES] * 3, [], [ASH]))


def test_a_value_that_is_no_card_is_reported_and_not_dropped(read):
    imported = read('{"main": [77585513, null, true, -1, {"name": "Jinzo", "amount": "x"}]}')
    assert (len(imported.deck.main), len(imported.unresolved)) == (5, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"main": [1,', "line 1, column 13"),
        ('{"main": 5}', "“main” must be a list"),
        ('{"cats": 5}', "holds no deck"),
        ('{"action": "Error", "message": "Deck is private"}', "Deck is private"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(5),
)
def test_json_that_is_no_deck_is_refused_with_its_cause(refusal, text, cause):
    assert cause in refusal(text)
