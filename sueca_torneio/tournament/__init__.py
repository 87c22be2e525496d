"""A tournament as values and pure functions. Knows no file, clock or global random state."""
