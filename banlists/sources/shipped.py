"""Reads the lists that come with Deckwright."""

import tomllib
from importlib.resources import files
from typing import Any

from banlists.entries import By, Contents, Entry
from banlists.lists import Status
from banlists.sources.offers import Offer


def shipped_lists() -> list[Offer]:
    lists = tomllib.loads((files("banlists.sources") / "shipped.toml").read_text("utf-8"))["lists"]
    return [Offer(each["series"], each["effective"], _contents(each["groups"])) for each in lists]


def _contents(groups: list[dict[str, Any]]) -> Contents:
    return Contents.of(
        Entry(by, name, Status(**group["status"]))
        for group in groups
        for key, by in (("skills", By.SKILL_NAME), ("cards", By.NAME))
        for name in group.get(key, ())
    )
