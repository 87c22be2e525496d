"""A table of sueca italiana in the window: its card, its view, and what is typed for it."""
