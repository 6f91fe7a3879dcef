from django.urls import path, re_path
from drf_spectacular.views import SpectacularAPIView

from ygo_site.api.errors import no_such_route

pages: list[object] = []
api = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    # Only paths with a final slash, so that Django still redirects those without one.
    re_path(r"^(?:.*/)?$", no_such_route),
]
