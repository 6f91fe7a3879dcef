"""From pasted text and uploaded files to decks that are ready to save."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple

from cards.decklist import DeckObject
from decks.files import MAX_BYTES, DeckReader
from decks.files.archives import DeckFile, gather_files
from decks.library.documents import blank_document, with_changes
from decks.library.exporting import WHOLE_FOLDER
from decks.library.serializers import DocumentSerializer
from decks.library.verdicts import reading_regulation
from decks.models import MAX_NAME
from engine.errors import InputError

_ONLY_IN_DOCUMENTS = {"notes", "considering", "tags", "extras"}


class Draft(NamedTuple):
    fields: dict[str, Any]
    notices: Sequence[str] = ()


def read_draft(
    data: str | bytes | DeckObject,
    given: Mapping[str, Any],
    filename: str = "",
    *,
    brief: bool = False,
) -> Draft:
    """`given` holds the format and whatever else the player chose.

    A document from an export comes back whole, with its own format. `brief` leaves the near
    matches of unknown cards out of the notices, as finding them costs more than all the rest.
    """
    if (document := _exported_document(data)) is not None:
        return Draft({**given, **document, "name": given.get("name") or document.get("name", "")})
    regulation = reading_regulation(with_changes(blank_document(), given))
    imported = DeckReader(regulation).read(data).named_after(filename)
    name = given.get("name") or imported.name[:MAX_NAME]
    notices = imported.changes if brief else imported.notices
    return Draft({**given, **imported.deck.as_object(), "name": name}, notices)


def read_drafts(
    uploads: Iterable[tuple[str, IO[bytes]]], given: Mapping[str, Any]
) -> tuple[list[Draft], list[str]]:
    """The decks in files and zip archives, and a sentence for each file that holds none."""
    drafts, failures = [], []
    files = _without_twins(gather_files(uploads))
    many = len(files) > 1
    shared = {**given, "name": ""} if many else given
    for name, content in files:
        try:
            if isinstance(content, InputError):
                raise content
            drafts.append(read_draft(content, shared, name, brief=many))
        except InputError as error:
            failures.append(f"{name}: {error.message}")
    return drafts, failures


def _without_twins(files: list[DeckFile]) -> list[DeckFile]:
    """Our export holds each deck twice, and its .ydk says less."""
    paths = (PurePosixPath(file.name) for file in files)
    twins = {f"{path.stem}.ydk" for path in paths if path.parent.name == WHOLE_FOLDER}
    return [file for file in files if file.name not in twins]


def _exported_document(data: object) -> dict[str, Any] | None:
    if not isinstance(data, str | bytes) or len(data) > MAX_BYTES:
        return None
    try:
        written = json.loads(data)
        json.dumps(written, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    if not isinstance(written, dict) or not written.keys() >= _ONLY_IN_DOCUMENTS:
        return None
    # Its format may be a player's own, which this site has never seen.
    document = DocumentSerializer(data=written, context={"stored_format": written.get("format")})
    if not document.is_valid():
        field, problems = next(iter(document.errors.items()))
        raise InputError(f"This exported deck is damaged at “{field}”: {problems[0]}")
    with_changes(blank_document(), document.validated_data)
    return dict(document.validated_data)
