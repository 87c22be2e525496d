"""Time in the hall: calls, minutes of play, and when it will end. The hour is always passed in."""
