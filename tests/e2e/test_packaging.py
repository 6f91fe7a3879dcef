"""The wheel, used from outside the checkout."""

import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.commands import ROOT, environment

PAGE = """
from django.contrib.staticfiles.finders import find
from django.test import Client
import ygo_site
page = Client(headers={"Host": "localhost"}).get("/build/")
print(ygo_site.__file__, find("site/site.css"), page.status_code)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def test_it_holds_every_file_of_the_packages_but_their_tests(installed):
    def files(root):
        packages = [path.parent.name for path in ROOT.glob("*/py.typed")]
        found = (path.relative_to(root) for name in packages for path in (root / name).rglob("*.*"))
        return {path for path in found if not {"tests", "__pycache__"} & set(path.parts)}

    assert files(installed) == files(ROOT)
    assert not list(installed.glob("*/tests"))


def test_it_checks_a_deck_and_serves_a_page_elsewhere(installed, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", "from ygo_site.cli import main; main()", *arguments]
        variables = environment(tmp_path / "home", PYTHONPATH=installed)
        return subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)

    (tmp_path / "deck.txt").write_text("1 Pot of Greed")
    assert "Pot of Greed is Forbidden" in run("validate", "deck.txt").stdout
    module, stylesheet, status = run("shell", "-v0", "-c", PAGE).stdout.split()
    assert os.path.commonpath([module, stylesheet]).startswith(str(installed))
    assert status == "200"
