"""Repeated meetings and the time of each draw, beside npm's mahjong-seatings-rs-node.

A repeat is each time that two players share a table again. Ours is `make_draft` for each round,
with its own seed; the whole `draw` command is timed for the last cases. The peer seats only fours.
Times are the processor's, which other work on the machine disturbs least. The peer is GPL, so it is
installed in a temporary folder and only ever run.
"""

import io
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import redirect_stdout
from itertools import chain, combinations
from pathlib import Path
from unittest.mock import patch

from sueca_torneio.cli.main import main
from sueca_torneio.desk.individuals import open_individuals
from sueca_torneio.individuals.draft import make_draft
from sueca_torneio.individuals.operations import draws, players
from tests.gatherings import ITALIANA, PARTNERS, Gathering
from tests.tournaments import WINDOW

PEER = "mahjong-seatings-rs-node@3.0.0"
# Players and rounds.
FOURS = (
    (12, 4),
    (16, 5),
    (20, 6),
    (24, 6),
    (24, 7),
    (28, 9),
    (32, 8),
    (32, 10),
    (40, 13),
    (48, 15),
)
LARGE_FOURS = ((72, 12), (96, 15))
FIVES = ((15, 3), (20, 4), (25, 6), (30, 6), (38, 8), (50, 9), (60, 12), (100, 10))
WITH_CHANGES = ((PARTNERS, 24, 5), (PARTNERS, 40, 8), (ITALIANA, 30, 4), (ITALIANA, 100, 10))
# The game, players, rounds, and the most seconds that a command may take.
COMMANDS = (
    (PARTNERS, 100, 30, 1),
    (ITALIANA, 100, 20, 1),
    (PARTNERS, 2048, 5, 5),
    (ITALIANA, 2048, 5, 5),
)
_SCRIPT = """
const { make_seating_swiss } = require("mahjong-seatings-rs-node");
const [count, rounds] = process.argv.slice(2).map(Number);
const playersMap = Array.from({ length: count }, (_, n) => [n + 1, 1500]);
const previousSeatings = [];
let longest = 0;
for (let round = 1; round <= rounds; round++) {
  const start = process.cpuUsage();
  const seated = make_seating_swiss({
    playersMap, previousSeatings, randFactor: round, windShuffle: "random",
  }).map((each) => each[0]);
  longest = Math.max(longest, process.cpuUsage(start).user);
  while (seated.length) previousSeatings.push(seated.splice(0, 4));
}
console.log(JSON.stringify([previousSeatings, longest / 1e6]));
"""


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        has_peer = _install_peer(folder)
        for count, rounds in (*FOURS, *LARGE_FOURS):
            theirs = f"; peer {_peer(folder, count, rounds)}" if has_peer else ""
            print(f"{count} in fours, {rounds} rounds: {_ours(PARTNERS, count, rounds)}{theirs}")
        for count, rounds in FIVES:
            print(f"{count} in fives, {rounds} rounds: {_ours(ITALIANA, count, rounds)}")
        for game, count, rounds in WITH_CHANGES:
            said = _ours(game, count, rounds, changing=True)
            print(f"{count} of {_name(game)}, {rounds} rounds, one coming or going in each: {said}")
        for game, count, rounds, most in COMMANDS:
            seconds = _commands(folder / f"{_name(game)}-{count}.sueca", game, count, rounds)
            met = "met" if seconds < most else "MISSED"
            print(f"`draw` of {count}, {_name(game)}: {seconds:.2f} s, target {most} s: {met}")


def _name(game):
    return "italiana" if game == ITALIANA else "partners"


def _summary(tables, longest):
    met = Counter(two for seats in tables for two in combinations(sorted(seats), 2))
    return f"{met.total() - len(met)} repeats, longest draw {longest:.3f} s"


def _ours(game, count, rounds, changing=False):
    gathering, longest = Gathering(count, f"{game}rounds = {rounds}"), 0.0
    for number in range(1, rounds + 1):
        if changing and number > 1:
            gathering.do(players.withdraw, number) if number % 2 else gathering.arrive()
        start = time.process_time()
        draft = make_draft(gathering.snapshot, number)
        longest = max(longest, time.process_time() - start)
        gathering.do(draws.publish, draft).play_round()
    return _summary([match.players for match in gathering.snapshot.matches.values()], longest)


def _commands(path, game, count, rounds):
    """The longer of the first draw and the second, after somebody has left. Imports aside."""
    gathering, times = Gathering(count, f"{game}rounds = {rounds}", path), []
    for seed in (1, 2):
        gathering.close()
        arguments = ["sueca-torneio", "draw", str(path), "--seed", str(seed)]
        with patch.object(sys, "argv", arguments), redirect_stdout(io.StringIO()):
            start = time.process_time()
            assert main() == 0
            times.append(time.process_time() - start)
        gathering.desk = open_individuals(path, WINDOW)
        if seed == 1:
            gathering.play_round().do(players.withdraw, 1)
    gathering.close()
    return max(times)


def _install_peer(folder):
    npm = shutil.which("npm")
    command = [npm, "install", "--prefix", str(folder), "--ignore-scripts", "--no-audit", PEER]
    if not npm or subprocess.run(command, capture_output=True).returncode:
        print(f"{PEER} could not be installed with npm, so nothing is compared.")
        return False
    (folder / "seat.cjs").write_text(_SCRIPT)
    return True


def _peer(folder, count, rounds):
    command = ["node", str(folder / "seat.cjs"), str(count), str(rounds)]
    try:
        ran = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    except subprocess.TimeoutExpired:
        return "did not finish in a minute"
    tables, longest = json.loads(ran.stdout)
    assert Counter(chain(*tables)) == dict.fromkeys(range(1, count + 1), rounds)
    return _summary(tables, longest)
