"""`functools.singledispatch`, without the weak references that make each call slow."""

from collections.abc import Callable
from functools import singledispatch, wraps
from typing import TYPE_CHECKING, Any, TypeVar

T = TypeVar("T")

if TYPE_CHECKING:
    by_type = singledispatch
else:

    def by_type(default: Callable[..., T]) -> Callable[..., T]:
        """A function with a case for each type of its first argument. It takes no keywords."""
        generic, cases = singledispatch(default), dict[type, Callable[..., T]]()

        @wraps(default)
        def call(*args: Any) -> T:
            kind = type(args[0])
            if kind not in cases:
                cases[kind] = generic.dispatch(kind)
            return cases[kind](*args)

        def register(*args: Any) -> Any:
            cases.clear()
            return generic.register(*args)

        call.register, call.dispatch = register, generic.dispatch
        return call
