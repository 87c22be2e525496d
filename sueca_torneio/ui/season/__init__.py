"""A tournament that lasts for weeks: its calendar, postponements and substitutes."""
