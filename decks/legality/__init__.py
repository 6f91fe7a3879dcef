"""A deck in every format, over time, after siding, and under a new list."""
