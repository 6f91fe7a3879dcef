"""Gathers each feature's `pages` and `api` routes."""

from importlib import import_module

from django.urls import include, path

_FEATURES = [
    import_module(f"{package}.urls")
    for package in (
        "accounts",
        "cards",
        "banlists",
        "rules",
        "decks.checking",
        "decks.builder",
        "decks.legality",
        "decks.odds",
        "decks",
        "simulations.table",
        "simulations",
        "ygo_site.shell",
        "ygo_site.serving",
        "ygo_site.operations",
        "ygo_site.api",
    )
]

urlpatterns = [
    *(route for feature in _FEATURES for route in feature.pages),
    path("api/v1/", include(([route for feature in _FEATURES for route in feature.api], "api"))),
]
