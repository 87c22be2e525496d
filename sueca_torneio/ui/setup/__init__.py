"""The tournament's own screen: its details, its regulation, and the adviser."""
