"""The public pages, served to the hall or saved as one file."""
