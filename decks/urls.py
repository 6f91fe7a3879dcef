from django.urls import URLPattern, path

from decks.library import api as routes

pages: list[URLPattern] = []

_DECK = "decks/<uuid:deck_id>/"
_REVISION = _DECK + "revisions/<int:number>/"
api = [
    path("decks/", routes.Decks.as_view(), name="decks"),
    path("gallery/", routes.Gallery.as_view(), name="gallery"),
    path(_DECK, routes.OneDeck.as_view(), name="deck"),
    path(_DECK + "copy/", routes.CopyDeck.as_view(), name="copy-deck"),
    path(_DECK + "restore/", routes.RestoreDeck.as_view(), name="restore-deck"),
    path(_DECK + "difference/", routes.DeckDifference.as_view(), name="deck-difference"),
    path(_DECK + "revisions/", routes.Revisions.as_view(), name="deck-revisions"),
    path(_REVISION, routes.OneRevision.as_view(), name="deck-revision"),
    path(_REVISION + "restore/", routes.RestoreRevision.as_view(), name="restore-revision"),
]
