"""Making, changing and publishing a draw, and looking at what was drawn."""
