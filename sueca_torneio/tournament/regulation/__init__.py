"""The regulation: its settings, the keys and values allowed, and its TOML file."""
