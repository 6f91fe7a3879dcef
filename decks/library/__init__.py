"""Keeping decks: saving, history, sharing and export."""

from decks.library.finding import decks_of, own_deck, visible_deck
from decks.library.saving import create_deck, save_deck

__all__ = ["create_deck", "decks_of", "own_deck", "save_deck", "visible_deck"]
