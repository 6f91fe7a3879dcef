"""The overrides that ship with the engine: our own words for sentences that defeat the grammar.

The TOML files beside this one are the only files that the engine reads. docs/overrides.md tells
how to write an entry.
"""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Paraphrase:
    """Our words for a run of printed sentences, which are numbered from 1 in each field."""

    field: str
    first: int
    last: int
    text: str


@dataclass(frozen=True)
class Override:
    name: str
    hash: str
    """Of the printed text that it was written for."""
    paraphrases: tuple[Paraphrase, ...]


@cache
def shipped() -> dict[str, tuple[Override, ...]]:
    """By card name, which a Rush card may share with another."""
    found: dict[str, tuple[Override, ...]] = {}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for name, entry in tomllib.loads(file.read_text("utf-8")).items():
                override = Override(name, entry.pop("hash"), tuple(_paraphrases(entry)))
                found[name] = (*found.get(name, ()), override)
    return found


def _paraphrases(fields: dict[str, dict[str, str]]) -> Iterator[Paraphrase]:
    for field, runs in fields.items():
        for run, text in runs.items():
            first, _, last = run.partition("-")
            yield Paraphrase(field, int(first), int(last or first), text)
