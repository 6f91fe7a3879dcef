import io
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decks.library import create_deck
from decks.library.exporting import file_stem
from decks.library.saving import create_decks, delete_deck
from decks.tests.library.cast import BLUE_EYES, DARK_MAGICIAN, LEGAL

IMPORT = "/decks/import/"


def exported(client, path="/decks/export/", **headers):
    return b"".join(client.get(path, headers=headers).streaming_content)


def listing(data):
    return zipfile.ZipFile(io.BytesIO(data)).namelist()


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Kaiba's 青眼 #1", "Kaiba's 青眼 #1"),
        ("../../etc/passwd", "etc passwd"),
        ('C:\\a*b?"<>|', "C a b"),
        ("D/D/D", "D D D"),
        ("...", "Deck"),
        ("nul", "Deck nul"),
        ("COM1.old", "Deck COM1.old"),
        ("Control", "Control"),
        ("a\u202eb\r\n", "ab"),
        ("龍" * 120, "龍" * 50),
    ],
)
def test_a_file_name_is_safe_everywhere(name, stem):
    assert file_stem(name) == stem


def test_the_zip_holds_each_of_ones_own_decks_under_its_own_name(client, player, stranger):
    for name in ("Goat", "goat", "Goat (2)", "Goat?"):
        create_deck(player, {"name": name})
    create_deck(stranger, {"name": "Theirs"}, visibility="public")
    delete_deck(create_deck(player, {"name": "Deleted"}))

    files = listing(exported(client))

    assert files[::2] == ["Goat.ydk", "goat (2).ydk", "Goat (2) (2).ydk", "Goat (3).ydk"]
    assert len(files) == 8
    assert listing(exported(client, "/api/v1/decks/export/", accept="application/zip")) == files


def test_an_export_imports_with_nothing_lost(client, player, stranger):
    odd = {
        "name": "D/D/D: 青眼.v2",
        "format": "custom-0123",
        "date": "2020-02-02",
        "point_cap": 5,
        "main": [BLUE_EYES, "No Such Card", 2**53 - 1],
        "extra": [DARK_MAGICIAN],
        "considering": [DARK_MAGICIAN],
        "extras": {"side_plans": [{"matchup": "Mirror"}]},
    }
    documents = [deck.document for deck in create_decks(player, [LEGAL, odd, {}])]
    upload = SimpleUploadedFile("decks.zip", exported(client))

    client.force_login(stranger)
    assert client.post(IMPORT, {"file": upload, "format": "rush"}).url == "/decks/"

    imported = [deck.document for deck in stranger.decks.all()]
    assert len(imported) == 3
    assert all(document in imported for document in documents)


def test_a_pasted_deck_is_saved_and_opened_in_the_builder(client, player):
    fields = {"deck": "3 Dark Magician", "format": "goat", "name": "Mages", "date": "2005-04-01"}
    answer = client.post(IMPORT, fields)
    deck = player.decks.get()
    assert str(deck.pk) in answer.url
    assert (deck.name, deck.format, deck.document["date"]) == ("Mages", "goat", "2005-04-01")
    assert deck.document["main"] == [DARK_MAGICIAN] * 3


def test_a_refused_paste_is_shown_again(client, player):
    answer = client.post(IMPORT, {"deck": "3 Dark Magician\n" * 400, "format": "tcg"})
    assert answer.status_code == 400
    assert "1,000 cards" in answer.text
    assert answer.text.count("3 Dark Magician") == 400
    assert not player.decks.exists()


def test_files_are_named_after_themselves_and_a_bad_one_is_reported(client, player):
    files = [
        SimpleUploadedFile("Dragons.ydk", b"#main\n%d" % BLUE_EYES),
        SimpleUploadedFile("Mages.txt", b"3 Dark Magician"),
        SimpleUploadedFile("broken.zip", b"PK\x03\x04"),
        SimpleUploadedFile("bad.json", b'{"notes":"","considering":[],"tags":1,"extras":{}}'),
    ]
    page = client.post(IMPORT, {"file": files}, follow=True).text
    assert sorted(player.decks.values_list("name", flat=True)) == ["Dragons", "Mages"]
    assert "Not imported: broken.zip" in page
    assert "Not imported: bad.json: This exported deck is damaged at “tags”" in page


def test_an_empty_import_says_what_to_do(client):
    assert "Paste a deck, or choose a file." in client.post(IMPORT, {}).text


def test_a_download_is_named_for_its_deck(client, player):
    deck = create_deck(player, {"name": 'A "b"\r\nSet-Cookie: c', "main": [BLUE_EYES]})
    answer = client.get(f"/decks/{deck.pk}/download/ydk/")
    assert answer["Content-Disposition"] == 'attachment; filename="A b Set-Cookie c.ydk"'
    assert str(BLUE_EYES) in answer.text
    assert client.get(f"/decks/{deck.pk}/download/pdf/").status_code == 404


def test_a_file_format_that_cannot_hold_the_deck_says_so(client, player):
    deck = create_deck(player, {"main": [2**40]})
    page = client.get(f"/decks/{deck.pk}/download/omega/", follow=True)
    assert "YGO Omega code" in str(*page.context["messages"])
