"""The judge's view of one match."""
