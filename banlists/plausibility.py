"""Tells a broken copy of a list from a real change, so that it never makes everything legal."""

# No real list has lost more than a tenth of the entries of the one before it.
_LEAST_SHARE = 0.75
_TOO_FEW_TO_JUDGE = 8


def doubt_size(size: int, previous_size: int) -> str:
    """Why a list of that many entries should wait for a person. Empty if it need not."""
    if not size:
        return "it is empty"
    if previous_size >= _TOO_FEW_TO_JUDGE and size < previous_size * _LEAST_SHARE:
        entries = "entry" if size == 1 else "entries"
        return f"it has {size:,} {entries}, where the list before it has {previous_size:,}"
    return ""
