"""The standings, the bracket and the podium."""
