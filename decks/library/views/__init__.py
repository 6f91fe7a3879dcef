"""The pages of saved decks."""
