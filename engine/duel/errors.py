"""How a duel refuses an action."""

from engine.errors import InputError


class IllegalActionError(InputError):
    """An action that is well formed, but that the rules do not allow now."""

    def __init__(self, message: str) -> None:
        super().__init__(message, field="action", code="illegal_action")
