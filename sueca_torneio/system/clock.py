"""The time, as the file keeps it."""

import datetime as dt


def now() -> dt.datetime:
    """Returns the computer's time with its zone, to the second."""
    return dt.datetime.now().astimezone().replace(microsecond=0)
