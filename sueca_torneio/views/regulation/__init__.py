"""The regulation in words, and the ready-made ones."""
