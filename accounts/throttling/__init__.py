"""How often one client may do a thing. `YGO_THROTTLE=off` lifts every limit."""

import hashlib
import ipaddress
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from rest_framework.exceptions import Throttled
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.authentication import token_in
from accounts.models import Token
from accounts.throttling import counters

if TYPE_CHECKING:
    from rest_framework.views import APIView  # It imports this module, by way of the settings.

_MINUTE, _HOUR = 60, 3600


class Rate(NamedTuple):
    times: int
    seconds: int
    of: str
    """Completes "Too many …"."""


RATES = {
    # Fast typing searches ten times a second, and each edit is checked and saved.
    "api": Rate(1500, _MINUTE, "requests"),
    "heavy": Rate(60, _MINUTE, "large jobs"),
    # A whole tournament may share one address.
    "visitor": Rate(300, _HOUR, "new visitors from this address"),
    "signup": Rate(60, _HOUR, "sign-ups from this address"),
    "login-address": Rate(100, 15 * _MINUTE, "failed sign-ins from this address"),
    "login": Rate(10, 15 * _MINUTE, "wrong passwords"),
    # Higher than one address can reach, so that one stranger cannot lock a player out.
    "login-name": Rate(100, _HOUR, "failed sign-ins to this account"),
}


class TooManyError(Throttled):
    """A 429 with Retry-After, on a page as in the API."""

    def __init__(self, rate: Rate, wait: int) -> None:
        number, unit = (wait, "second") if wait <= _MINUTE else (ceil(wait / _MINUTE), "minute")
        super().__init__(
            detail=f"Too many {rate.of}. Try again in {number} {unit}{pluralize(number)}."
        )
        self.wait = wait


def spend(scope: str, client: str) -> None:
    """Count one use. Raises `TooManyError` once there are too many."""
    if not settings.YGO_THROTTLE:
        return
    rate = RATES[scope]
    count = counters.add(_key(scope, client), 1, rate.seconds)
    if count.total > rate.times:
        raise TooManyError(rate, max(count.seconds_left, 1))


def refund(scope: str, client: str) -> None:
    if settings.YGO_THROTTLE:
        counters.add(_key(scope, client), -1, RATES[scope].seconds)


def address_of(request: HttpRequest) -> str:
    """Never from a header, which a client can write. An IPv6 client has a whole /64 to itself."""
    written: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = ipaddress.IPv6Address(written)
    except ValueError:
        return written
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def client_of(request: HttpRequest) -> str:
    token = getattr(request, "auth", None)
    user_id = token.owner_id if isinstance(token, Token) else request.user.pk
    return f"user {user_id}" if user_id else address_of(request)


class ApiThrottle(BaseThrottle):
    """A view's `throttle_scope` names a further rate, for its requests that are not reads.

    Looking up who asks costs as much as a check. So a view that answers everyone alike has no
    `authentication_classes`, and a player's own allowance comes after their address's.
    """

    def allow_request(self, request: Request, view: "APIView") -> bool:
        if not settings.YGO_THROTTLE:
            return True
        further = "" if request.method in SAFE_METHODS else getattr(view, "throttle_scope", "")
        for scope in filter(None, ["api", further]):
            try:
                spend(scope, client_of(request))
            except TooManyError:
                if request.authenticators or not (player := _player_behind(request)):
                    raise
                spend(scope, f"user {player}")
        return True


def _player_behind(request: Request) -> int | None:
    token = token_in(request)
    return token.owner_id if token else get_user(request._request).pk


def _key(scope: str, client: str) -> str:
    # Hashed, since what is typed as a name is sometimes a password, and of any length.
    return f"{scope}:{hashlib.sha256(client.encode()).hexdigest()[:32]}"
