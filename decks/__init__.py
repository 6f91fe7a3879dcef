"""Decks, their revisions and files, and the builder."""
