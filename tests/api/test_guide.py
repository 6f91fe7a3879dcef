"""Runs each example in docs/api.md, and compares its answer with the one printed after it."""

import json
import os
import re
import subprocess

import pytest

from tests.support.commands import ROOT
from tests.support.needs import require_program
from tests.support.site import serving

GUIDE = (ROOT / "docs" / "api.md").read_text("utf-8")
EXAMPLES = re.findall(r"```sh\n([^`]+)```\n\n```json\n([^`]+)```", GUIDE)


def as_far_as(shown, answer):
    """The answer without the fields that the guide leaves out."""
    if isinstance(shown, dict):
        return {name: as_far_as(shown[name], answer[name]) for name in shown}
    if isinstance(shown, list) and len(shown) == len(answer):
        return list(map(as_far_as, shown, answer))
    return answer


@pytest.fixture(scope="module")
def variables(tmp_path_factory):
    require_program("curl")
    with serving(tmp_path_factory.mktemp("guide"), "--workers=1") as site:
        yield {"API": f"{site.url}/api/v1", "TOKEN": site.token_for("player")}


def test_every_example_but_the_set_up_shows_its_answer():
    assert len(EXAMPLES) == GUIDE.count("```sh") - 1 > 0


@pytest.mark.parametrize(("commands", "printed"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_gives_the_answer_shown(variables, tmp_path, commands, printed):
    run = subprocess.run(
        ["sh", "-ec", commands],
        env={"PATH": os.environ["PATH"], **variables},
        cwd=tmp_path,
        capture_output=True,
        timeout=120,
        check=True,
    )
    shown = json.loads(printed)
    assert as_far_as(shown, json.loads(run.stdout)) == shown
