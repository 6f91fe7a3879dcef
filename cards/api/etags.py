"""Lets a client keep what it has read of the catalogue, and ask only whether that has changed."""

from django.utils.decorators import method_decorator
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page
from django.views.decorators.vary import vary_on_headers
from rest_framework.views import APIView


@method_decorator(
    [cache_control(no_cache=True), vary_on_headers("Cookie", "Authorization"), conditional_page],
    name="dispatch",
)
class Revalidated(APIView):
    """A GET has an ETag, and a matching If-None-Match gets a 304.

    An answer may rest on the cards, the lists, a format, the day and who asks, so its ETag is a
    hash of the answer itself.
    """
