"""Goldfish jobs, their reports, replays and the playtest table."""
