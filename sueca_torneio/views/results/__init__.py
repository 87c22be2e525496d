"""Draws, fixtures, brackets and standings, ready to show."""
