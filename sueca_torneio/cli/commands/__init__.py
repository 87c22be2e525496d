"""The commands, by subject. None of them imports Qt."""
