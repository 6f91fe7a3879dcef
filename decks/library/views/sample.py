"""One click from a format's page to the sample set."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.visitors import ensure_user
from decks.library.sample_set import base_for_sample, start_with_sample
from engine.errors import InputError
from rules.views import or_404


@require_POST
def start(request: HttpRequest, slug: str) -> HttpResponse:
    with or_404():
        base = base_for_sample(slug)
    try:
        deck = start_with_sample(ensure_user(request), base.slug)
    except InputError as error:
        messages.error(request, error.message)
        return redirect("format", base.slug)
    messages.success(
        request, "This deck is yours, and so is its format, where you can edit the cards."
    )
    return redirect(deck)
