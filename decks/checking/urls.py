from django.urls import URLPattern, path

from decks.checking.api import BatchView, ConvertView, ValidateView

pages: list[URLPattern] = []
api = [
    path("validate/", ValidateView.as_view(), name="validate"),
    path("validate/batch/", BatchView.as_view(), name="validate-batch"),
    path("convert/", ConvertView.as_view(), name="convert"),
]
