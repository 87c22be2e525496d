"""One match as it is shown: its plays, its cards and its crosses."""
