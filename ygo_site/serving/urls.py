from django.urls import URLPattern, path

from ygo_site.serving import views

pages = [path("healthz", views.healthz, name="healthz")]
api: list[URLPattern] = []
