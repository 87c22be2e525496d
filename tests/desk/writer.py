"""Run as a child process: enters pairs in a file, and prints each number that is acknowledged."""

import resource
import signal
import sys
from functools import partial
from pathlib import Path

from sueca_torneio.desk.backup_restore import save_elsewhere
from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.language import NotSaved, set_language
from sueca_torneio.tournament.operations import pairs
from sueca_torneio.tournament.pair import Application
from tests.tournaments import WINDOW

_MOST_PAIRS = 2000


def write(desk):
    while len(desk.snapshot.pairs) < _MOST_PAIRS:
        desk.do(partial(pairs.register, applications=[Application("Ana", "Rui", notes="x" * 1500)]))
        print(len(desk.snapshot.pairs), flush=True)


def fill_the_disk(desk, elsewhere):
    """A limit on the size of files stops root too, which permissions do not."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (desk.path.stat().st_size + 8192, unlimited[1]))
    try:
        write(desk)
    except NotSaved as trouble:
        print(trouble, file=sys.stderr)
    resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
    save_elsewhere(desk, Path(elsewhere))


if __name__ == "__main__":
    set_language("en")
    with open_pairs(Path(sys.argv[1]), WINDOW) as opened:
        (fill_the_disk if sys.argv[2:] else write)(opened, *sys.argv[2:])
