"""Who may do what. A visitor is authenticated, as Django sees it, but has no account."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from rest_framework import exceptions
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import Token, User

P = ParamSpec("P")
_View = Callable[Concatenate[HttpRequest, P], HttpResponseBase]


def has_account(user: object) -> bool:
    return isinstance(user, User) and user.has_account


def account_of(request: HttpRequest) -> User:
    """The account behind a request that `account_required` or `HasAccount` has let in."""
    if isinstance(request.user, User) and request.user.has_account:
        return request.user
    raise PermissionDenied("Sign in to do this.")


def account_required(view: _View[P]) -> _View[P]:
    return _guarded(view, lambda user: True)


def staff_required(view: _View[P]) -> _View[P]:
    return _guarded(view, lambda user: user.is_staff, "Only staff can do this.")


def owner_required(view: _View[P]) -> _View[P]:
    return _guarded(view, lambda user: user.is_superuser, "Only the site's owner can do this.")


def _guarded(view: _View[P], allows: Callable[[User], bool], refusal: str = "") -> _View[P]:
    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if not has_account(request.user):
            return redirect_to_login(request.get_full_path())
        if not allows(account_of(request)):
            raise PermissionDenied(refusal)
        return view(request, *args, **kwargs)

    return guarded


def refuse_read_only_token(request: Request) -> None:
    token = request.auth
    if isinstance(token, Token) and not token.can_write and request.method not in SAFE_METHODS:
        raise exceptions.PermissionDenied("This token is read-only.", "read_only_token")


class TokenAllows(BasePermission):
    """Lets anyone in, and tells the holder of a read-only token why a write fails."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        refuse_read_only_token(request)
        return True


class HasAccount(TokenAllows):
    message = "Sign in, or send a personal token, to do this."

    def has_permission(self, request: Request, view: APIView) -> bool:
        return super().has_permission(request, view) and has_account(request.user)


class IsStaff(HasAccount):
    message = "Only staff can do this."

    def has_permission(self, request: Request, view: APIView) -> bool:
        return super().has_permission(request, view) and request.user.is_staff
