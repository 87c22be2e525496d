"""A season in words: its days, its holidays, and what is on."""
