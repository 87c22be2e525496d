"""Serves the judges' phones and the public page. A phone knows no rule: it shows and asks."""
