"""Runs a sueca tournament. The command line is the public interface; no Python name is."""

__version__ = "1.0.0"
