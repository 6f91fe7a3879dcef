"""Search terms that need a format."""

TERMS: list[object] = []
