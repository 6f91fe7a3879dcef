"""What the first release made of each card, for the games that it stored.

Those games do not say how their cards were read. `first_release.json` does, for every card that
the release knew: its shipped overrides, and a digest of each passage that it left unread.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from itertools import combinations
from typing import Any

from engine.facts import CardFacts, Game, Understanding
from engine.overrides import Override, Paraphrase
from engine.text.rewording import FIELDS, labelled_fields, reworded, text_hash
from engine.text.tokens import BULLET, sentences

DIGEST_LENGTH = 7
_BULLETS = re.compile(rf"\s*{BULLET}\s*")


@cache
def _record() -> tuple[dict[str, Any], frozenset[str]]:
    stored = json.loads(files("simulations").joinpath("first_release.json").read_text("utf-8"))
    return stored["overrides"], frozenset(" ".join(stored["unread"]).split())


def digest(name: str, passage: str) -> str:
    return b64encode(sha256(f"{name}\n{passage}".encode()).digest()).decode()[:DIGEST_LENGTH]


@lru_cache(maxsize=4096)
def understood_at_first(facts: CardFacts, override: str | None = None) -> Understanding:
    """Of a player's own words, it knows only the passages that they kept as printed."""
    overrides, unread = _record()
    worded = facts
    if runs := overrides.get(facts.name, {}).get(text_hash(facts)):
        worded = reworded(facts, Override(facts.name, "", tuple(Paraphrase(*run) for run in runs)))
    fields = [field for field in FIELDS if getattr(worded, field) != getattr(facts, field)]
    own: dict[str, Any] = {} if override is None else labelled_fields(facts, override)
    passages = dict.fromkeys(_possible_passages(replace(worded, **own)))
    return Understanding(
        tuple((field, getattr(worded, field)) for field in fields),
        tuple(passage for passage in passages if digest(facts.name, passage) in unread),
    )


def _possible_passages(facts: CardFacts) -> Iterator[str]:
    """Every run of sentences, with and without its bullets and the limits that stand inside it."""
    yield facts.materials
    yield facts.text.partition("\n")[0]
    if facts.game is Game.RUSH:
        yield f"Requirement: {facts.requirement or 'None'} Effect: {facts.text}"
    for field in FIELDS:
        text = getattr(facts, field)
        for version in dict.fromkeys((text, _BULLETS.sub("\n", text))):
            found = sentences(version, facts.name)
            yield from _runs(found)
            yield from _runs([each for each in found if not each.startswith("You can only")])


def _runs(found: list[str]) -> Iterator[str]:
    for start, end in combinations(range(len(found) + 1), 2):
        yield " ".join(found[start:end])
