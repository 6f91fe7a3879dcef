from django.urls import path

from decks.checking import views
from decks.checking.api import BatchView, ConvertView, ValidateView

pages = [
    path("", views.home, name="home"),
    path("check/", views.check_many, name="check-many"),
    path("check/sheet/", views.sheet, name="deck-sheet"),
]
api = [
    path("validate/", ValidateView.as_view(), name="validate"),
    path("validate/batch/", BatchView.as_view(), name="validate-batch"),
    path("convert/", ConvertView.as_view(), name="convert"),
]
