"""The open tournament: the one door through which every change goes, and its history."""
