import os
import shutil

import pytest


def require(available, reason):
    """Skip on a user's machine. CI has everything, so there the same lack is a failure."""
    if available:
        return
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def require_program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, f"{names[0]} is not on PATH")
    return path
