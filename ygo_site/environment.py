"""Strict readers of the environment: a mistyped value stops start-up and says why."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

_SWITCHES = {
    **dict.fromkeys(["1", "on", "true", "yes"], True),
    **dict.fromkeys(["0", "off", "false", "no"], False),
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if not value:
        return default
    if value not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to 1, 0, on or off.")
    return _SWITCHES[value]


def choice(name: str, default: str, *others: str) -> str:
    value = text(name).upper() or default
    if value not in (default, *others):
        raise ImproperlyConfigured(
            f"{name} is {value!r}. Choose from {default}, {', '.join(others)}."
        )
    return value


def home() -> Path:
    """The folder that holds all state, created if need be."""
    path = Path(text("YGO_HOME") or user_data_path("deckwright", appauthor=False))
    path = path.expanduser().absolute()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"YGO_HOME {path} cannot be made: {error.strerror}.") from error
    if not os.access(path, os.W_OK):
        raise ImproperlyConfigured(f"YGO_HOME {path} is not writable.")
    return path


def secret_key(folder: Path) -> str:
    """`YGO_SECRET_KEY`, or one generated on the first run and kept in `folder`."""
    if given := text("YGO_SECRET_KEY"):
        return given
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        path.touch(mode=0o600)
        if not path.stat().st_size:
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()
