import json

import pytest

from decks.library.samples import FOLDER


@pytest.fixture
def legal():
    """The TCG sample, as a deck object."""
    sample = json.loads((FOLDER / "tcg.json").read_bytes())
    return {section: sample.get(section, []) for section in ("main", "extra", "side")}


@pytest.fixture
def with_card(legal):
    """The legal deck with one more card, as text."""
    return lambda card: json.dumps(legal | {"main": [*legal["main"], card]})
