"""Users, visitors, and who owns what."""
