"""Reads the entry lists that people bring, in two steps with room for a preview between them.

`sources` makes a `Grid` of a file or of pasted text; `applications` makes pairs of a grid.
"""
