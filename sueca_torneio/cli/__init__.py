"""The command line, and the entry point."""
