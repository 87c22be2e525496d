"""The rules of a championship: finished events, whose places add up to rankings."""
