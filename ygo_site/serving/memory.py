"""Keeps the web server's memory down."""

import ctypes
import platform

_M_ARENA_MAX = -8


def share_one_arena() -> None:
    """Call it before any thread starts.

    glibc gives each thread an arena whose freed memory no other can use. Python's threads take
    turns anyway, so they gain nothing for it.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
