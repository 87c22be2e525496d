"""An event's backups: finding them, taking them, recovering from one, and erasing contacts."""
