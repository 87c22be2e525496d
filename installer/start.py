"""Sets up and starts Sueca Torneio on a computer that has only Python.

    python3 installer/start.py [ARGUMENTS]          the program
    python3 installer/start.py --test [ARGUMENTS]   every check; the arguments go to pytest

This file keeps to syntax that any Python can read, so that an old one is told what to do.
"""

import os
import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "O Sueca Torneio precisa do Python 3.11 ou mais recente. Instale-o de python.org.\n"
            "Sueca Torneio needs Python 3.11 or later. Install it from python.org."
        )
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.realpath(__file__))))  # noqa: PTH120
    from installer.launch import main

    sys.exit(main(sys.argv[1:]))
