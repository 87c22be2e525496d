"""What was done, and the backups."""
