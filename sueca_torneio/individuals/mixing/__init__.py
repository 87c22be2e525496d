"""Seats people so that they meet as many others as possible. It knows players only as numbers."""
