"""The .sueca file: its tables, its lock and its backups."""
