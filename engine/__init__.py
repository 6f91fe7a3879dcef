"""The shared rules engine: plain Python, with no Django and no I/O."""
