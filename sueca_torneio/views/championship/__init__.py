"""A championship's words and rows, ready to show."""
