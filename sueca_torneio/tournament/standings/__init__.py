"""Who is above whom, and why: in a league, in a bracket, and in the whole tournament."""
