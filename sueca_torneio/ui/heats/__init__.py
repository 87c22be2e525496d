"""Heats and a final in the window: who goes on from one, and entering them in the other."""
