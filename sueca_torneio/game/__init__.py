"""Sueca itself: the cards, and the score of a match worked out from its entries."""
