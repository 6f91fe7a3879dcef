import pytest

from cards.encodings import decode_text
from engine.errors import InputError


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_with_or_without_a_mark(encoding):
    text = "3 Dragón\r\n1 青眼の白龍\r\n"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Harpie’s Feather Duster – Blauäugiger Drache", "cp1252"),
        ("3 ブラック・マジシャン\n1 死者蘇生\n2 青眼の白龍\n", "cp932"),
        ("3 青眼白龙\n1 死者苏生\n2 黑魔导\n1 强欲之壶\n", "gbk"),
    ],
)
def test_legacy_encodings_are_guessed(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["gbk", "cp932", "cp950", "cp949"])
def test_a_score_settles_a_text_too_short_to_guess(encoding):
    assert decode_text("融合".encode(encoding), lambda text: text == "融合") == "融合"


def test_end_of_file_marks_are_dropped():
    assert decode_text(b"Jinzo\r\n\x1a") == decode_text(b"Jinzo\r\n\x00\x00") == "Jinzo\r\n"


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7", b"\xff\xd8\xff\xe0", b"\x00" * 64, b"ab\x00\x00cd", bytes(range(256))]
)
def test_binary_files_are_refused(data):
    with pytest.raises(InputError, match="not plain text"):
        decode_text(data)
