"""The big screen, and its controls."""
