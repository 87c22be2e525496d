"""Where pairs go in a bracket or a group. It knows numbers and a lot, and no tournament."""
