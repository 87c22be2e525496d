"""Reads the entry lists that people bring."""
