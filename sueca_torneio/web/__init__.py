"""The judges' phones and the public page. Every rule stays here; the phone only shows and asks."""
