from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest

from accounts.throttling import address_of, refund, spend


@contextmanager
def password_attempt(request: HttpRequest, username: str) -> Iterator[None]:
    """Counts against the client and the account, unless the block ends without an exception.

    Counted first and given back after, so that guesses sent all at once cannot outrun the count.
    """
    address, name = address_of(request), username.casefold()
    charges = {"login": f"{address} {name}", "login-address": address, "login-name": name}
    for scope, client in charges.items():
        spend(scope, client)
    yield
    for scope, client in charges.items():
        refund(scope, client)
