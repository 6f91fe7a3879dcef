"""The language in which a player has chosen to read cards."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from cards.names import LANGUAGES

COOKIE = "card_language"
ENGLISH = "en"


def card_language(request: HttpRequest | None) -> str:
    """A key of `LANGUAGES`: the page's `lang` parameter, else the chosen one, else English."""
    if request is None:
        return ENGLISH
    asked = (request.GET.get("lang"), request.COOKIES.get(COOKIE))
    return next((language for language in asked if language in LANGUAGES), None) or ENGLISH


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("lang", "")
    if language not in LANGUAGES:
        return HttpResponseBadRequest(
            f"Choose a language from {', '.join(LANGUAGES)}.", content_type="text/plain"
        )
    back = request.POST.get("next") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, {request.get_host()}, request.is_secure())
    # A bare word would be taken for the name of a route.
    response = redirect(back if is_ours and "/" in back else "cards")
    response.set_cookie(
        COOKIE, language, max_age=timedelta(days=365), samesite="Lax", secure=request.is_secure()
    )
    return response
