"""Runs the site: the web server, and the workers and scheduler beside it."""
