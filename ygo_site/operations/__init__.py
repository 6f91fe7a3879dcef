"""For whoever runs an installation: its status, and backups."""
