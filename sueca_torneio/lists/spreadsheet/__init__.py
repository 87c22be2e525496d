"""Finding the pairs in rows and columns."""
