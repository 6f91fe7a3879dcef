"""The playtest table: games played by hand, and replays of simulated ones."""
