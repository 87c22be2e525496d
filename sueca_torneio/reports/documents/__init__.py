"""The documents that can be printed, each drawn with the PDF engine."""
