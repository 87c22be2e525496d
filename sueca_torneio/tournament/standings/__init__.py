"""Who is above whom, and why: in a table, in a bracket, and in the whole tournament."""
