"""The lines of a list that say something, each with its number."""

from typing import NamedTuple

from decks.files.card_lines import CardLine
from decks.files.headers import Header


class CardItem(NamedTuple):
    number: int
    text: str
    read: CardLine


class Heading(NamedTuple):
    number: int
    header: Header


Item = CardItem | Heading
