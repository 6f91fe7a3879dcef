from django.urls import URLPattern, path

from decks.legality.api import ImpactView, SidingView, SurveyView, TimelineView

pages: list[URLPattern] = []
api = [
    path("validate/formats/", SurveyView.as_view(), name="validate-formats"),
    path("validate/timeline/", TimelineView.as_view(), name="validate-timeline"),
    path("validate/siding/", SidingView.as_view(), name="validate-siding"),
    path("banlists/<slug:list_id>/impact/", ImpactView.as_view(), name="banlist-impact"),
]
