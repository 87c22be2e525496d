"""How the window, its jobs and the phones' server share the interpreter."""

import sys

# A thread that wakes waits this long for one that is busy, and saving an entry or painting a card
# wakes dozens of times. Python's own figure is 5 ms.
_TURN_SECONDS = 0.0002


def take_short_turns() -> None:
    sys.setswitchinterval(_TURN_SECONDS)
