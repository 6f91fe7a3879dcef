from django.urls import path

from rules import api as api_views
from rules import views

pages = [
    path("formats/", views.formats, name="formats"),
    path("formats/new/", views.new_format, name="new-format"),
    path("formats/<slug:slug>/", views.format_page, name="format"),
    path("formats/<slug:slug>/edit/", views.edit_format, name="edit-format"),
    path("formats/<slug:slug>/delete/", views.delete_format, name="delete-format"),
    path("formats/<slug:slug>/lflist/", views.export, name="export-format"),
]
api = [
    path("formats/", api_views.FormatsView.as_view(), name="formats"),
    path("formats/<slug:slug>/", api_views.FormatView.as_view(), name="format"),
]
