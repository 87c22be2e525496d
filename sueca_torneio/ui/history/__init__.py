"""The history and the backups of an event of any kind."""
