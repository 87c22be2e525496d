"""A championship in the window: its events, its rankings, its names and its points."""
