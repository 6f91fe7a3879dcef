"""Keeps the web server's memory down."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8
_IS_GLIBC = platform.libc_ver()[0] == "glibc"


def share_one_arena() -> None:
    """Call it before any thread starts.

    glibc gives each thread an arena whose freed memory no other can use. Python's threads take
    turns anyway, so they gain nothing for it.
    """
    if _IS_GLIBC:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """Call it after loading the cards. Frees what the load, and the cards before, left behind."""
    gc.unfreeze()
    gc.collect()
    # Otherwise a large request would set the collector walking the whole catalogue.
    gc.freeze()


def give_back() -> None:
    """glibc would keep, for ever, all that the largest request needed."""
    if _IS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)
