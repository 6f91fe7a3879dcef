from django.urls import URLPattern, path

from decks.odds.api import BreakdownView, OddsView, RatioSearchesView, RatioSearchView

pages: list[URLPattern] = []
api = [
    path("odds/", OddsView.as_view(), name="odds"),
    path("odds/breakdown/", BreakdownView.as_view(), name="odds-breakdown"),
    path("odds/ratios/", RatioSearchesView.as_view(), name="ratio-searches"),
    path("odds/ratios/<uuid:search_id>/", RatioSearchView.as_view(), name="ratio-search"),
]
