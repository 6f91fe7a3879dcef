"""What a page does with an `InputError`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect

from engine.errors import InputError

_View = Callable[..., HttpResponseBase]


def explains_refusals(view: _View) -> _View:
    """What cannot be found is a 404. Any other refusal is shown on the deck's page."""

    @wraps(view)
    def explaining(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, **kwargs)
        except InputError as error:
            if error.code == "not_found":
                raise Http404(error.message) from None
            messages.error(request, error.message)
            return redirect("deck", kwargs["deck_id"])

    return explaining


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a form with no page of its own on which to show its errors."""
    if not form.is_valid():
        name, problems = next(iter(form.errors.items()))
        raise InputError(f"{form[name].label}: {problems[0]}")
    return form.cleaned_data
