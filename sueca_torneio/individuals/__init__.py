"""The rules of an event for individuals: sueca italiana, and sueca with drawn partners."""
