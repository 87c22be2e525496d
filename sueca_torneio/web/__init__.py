"""The judges' phones and the public page."""
