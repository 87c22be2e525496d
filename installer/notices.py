"""How the set-up speaks: in Portuguese and English, since no language has been chosen yet.

All of it goes to standard error, which leaves standard output to the program.
"""

import subprocess
import sys
from collections.abc import Mapping, Sequence


class SetupError(Exception):
    """The set-up cannot go on. Its text gives the cause and the way out."""

    def __init__(self, portuguese: str, english: str, detail: str = "") -> None:
        super().__init__(f"{portuguese}\n{english}" + (f"\n\n    {detail}\n" if detail else ""))


def say(portuguese: str, english: str) -> None:
    print(portuguese, english, sep="\n", file=sys.stderr, flush=True)


def succeeds(command: Sequence[str], variables: Mapping[str, str] | None = None) -> bool:
    """Runs a step of the set-up, showing its progress and its own account of any failure."""
    try:
        return not subprocess.call(
            command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=variables
        )
    except OSError:
        return False
