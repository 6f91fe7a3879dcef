import json

import pytest
from django.core.management import CommandError, call_command

from simulations.tests.decks import DRAGON, GUARDIAN


@pytest.fixture
def file(db, tmp_path):
    path = tmp_path / "Guardians.txt"
    path.write_text(f"{GUARDIAN}\n" * 3 + f"{DRAGON}\n" * 17)
    return path


def test_it_gives_the_result_of_the_api(file, simulate, capsys):
    call_command(
        "goldfish", file, f"--field={GUARDIAN}", "--turns=1", "--games=20", "--seed=1", "--json"
    )
    assert json.loads(capsys.readouterr().out)["findings"] == simulate()["findings"]


def test_it_prints_each_turn_beside_the_coverage(file, capsys):
    call_command("goldfish", file, f"--hand={DRAGON}", "--turns=1", "--games=4", "--seed=1")
    printed = capsys.readouterr().out
    assert f"Goal: Hold {DRAGON}\nModelled: 20 of 20 cards" in printed
    assert "100.0%   51.0% to 100.0%" in printed


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--games=0", "games: A simulation plays from 1"), ("--field=Nobody", "No card is known")],
)
def test_bad_options_are_named(file, option, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        call_command("goldfish", file, option)
    assert refusal.value.returncode == 2


def test_a_missing_file_is_named(db, tmp_path):
    with pytest.raises(CommandError, match="gone cannot be read"):
        call_command("goldfish", tmp_path / "gone")
