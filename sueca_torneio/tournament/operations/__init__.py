"""Everything that can be done to a tournament.

An operation is a pure function from a snapshot to a change, or a refusal. A change's facts are
codes and values for its line of history; `match` and `pairs` are those that the filters read.
"""
