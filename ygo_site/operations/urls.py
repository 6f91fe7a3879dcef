from django.urls import URLPattern, path

from ygo_site.operations import views

pages = [path("status/", views.status, name="status")]
api: list[URLPattern] = []
