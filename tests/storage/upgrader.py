"""Run as a child process: writes to a version 1 file, and meets a mishap inside its upgrade."""

import os
import resource
import signal
import sys
from pathlib import Path

from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.language import set_language
from sueca_torneio.storage import migrations
from sueca_torneio.tournament.operations import payments
from tests.tournaments import WINDOW


def kill(database):
    """With so small a cache, SQLite writes to the file itself long before the commit."""
    database.sql("PRAGMA cache_size = 1")
    migrations.version_2.upgrade(database)
    os.kill(os.getpid(), signal.SIGKILL)


def full_disk(database):
    """The journal still fits, and the file cannot grow for its new tables."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (Path(sys.argv[1]).stat().st_size,) * 2)
    migrations.version_2.upgrade(database)


if __name__ == "__main__":
    set_language("en")
    with open_pairs(Path(sys.argv[1]), WINDOW) as desk:
        migrations._STEPS = ({"kill": kill, "full-disk": full_disk}[sys.argv[2]],)
        desk.do(lambda snapshot: payments.set_paid(snapshot, [2], True))
