"""Choosing, previewing, printing and saving documents."""
