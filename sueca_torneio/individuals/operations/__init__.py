"""Everything that can be done to an event for individuals, as pure functions to a change.

A change's facts name players as `people`, which the history's filter reads.
"""
