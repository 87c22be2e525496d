"""A tournament that lasts for weeks: its calendar, and how it stood on an earlier night."""
