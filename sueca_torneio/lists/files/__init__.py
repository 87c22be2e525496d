"""Getting rows of text out of a file or the clipboard."""
