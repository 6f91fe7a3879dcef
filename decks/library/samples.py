"""The sample decks, which are public and have no owner."""

import json
from collections.abc import Iterator
from pathlib import Path
from uuid import UUID, uuid5

from decks.library.documents import blank_document, with_changes
from decks.library.saving import create_deck, save_deck
from decks.models import Deck, Visibility

FOLDER = Path(__file__).parents[1] / "samples"
_NAMESPACE = UUID("6f1f0c52-7c1b-4a55-9d0e-3b6a1c8e52d4")


def install_samples() -> None:
    """Add those that are missing, and update those that a release has changed."""
    samples = dict(_samples())
    installed = Deck.objects.in_bulk(list(samples))
    for deck_id, fields in samples.items():
        deck = installed.get(deck_id)
        if deck is None:
            create_deck(None, fields, visibility=Visibility.PUBLIC, deck_id=deck_id)
        # Compared as written, since looking cards up would load the catalogue before each command.
        elif deck.document != (document := with_changes(blank_document(), fields)):
            save_deck(deck, document, base_revision=deck.revision)


def _samples() -> Iterator[tuple[UUID, dict[str, object]]]:
    """The id follows from the file's name, so a sample has one address on every installation."""
    # Backwards, so that the first by name is the latest saved, and leads the gallery.
    for path in sorted(FOLDER.glob("*.json"), reverse=True):
        yield uuid5(_NAMESPACE, path.stem), json.loads(path.read_bytes())
