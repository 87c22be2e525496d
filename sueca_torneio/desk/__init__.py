"""The open tournament: the one door that every change goes through, and its history."""
