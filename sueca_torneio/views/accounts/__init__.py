"""The accounts in words and rows. Nothing here is for a public page."""
