"""The whole `draw` of a fifth Swiss round, beside npm's tournament-pairings on the same field.

Ours is the command: open, pair, back up, commit and close. The peer's is its pairing alone. The
peer is GPL, so it is installed in a temporary folder and only ever run.
"""

import io
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from sueca_torneio.cli.main import main
from sueca_torneio.desk.kinds import read_snapshot
from tests.benchmarks.fields import swiss
from tests.tournaments import SWISS

PEER = "tournament-pairings@2.0.1"
BY_POINTS = f"""
[match]
scoring = "points"
hands = 4
[standings]
order = ["score_for", "wins"]
{SWISS}"""
# What ranks the field, its regulation, its pairs, and how many times faster ours must be.
CASES = (
    ("league points", SWISS, 412, 10),
    ("league points", SWISS, 1024, 100),
    ("card points", BY_POINTS, 412, 1),
    ("card points", BY_POINTS, 1024, 1),
)
_PLAYED = 4
_RUNS = 7
_SCRIPT = """
import { readFileSync } from "node:fs";
import { Swiss } from "tournament-pairings";
const players = JSON.parse(readFileSync(0, "utf8"));
const start = performance.now();
const matches = Swiss(players, Number(process.argv[2]));
const seconds = (performance.now() - start) / 1000;
console.log(JSON.stringify([seconds, matches.map((match) => [match.player1, match.player2])]));
"""


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        has_peer = _install_peer(folder)
        for number, (ranked_by, rules, pairs, wanted) in enumerate(CASES):
            path = swiss(folder / f"{number}.sueca", pairs, _PLAYED, rules)
            players = _players(path)
            ours, drawn = _ours(path)
            cost, least = _cost(drawn, players), _lower_bound(players)
            print(f"{pairs} pairs by {ranked_by}: draw {ours:.3f} s, cost {cost} (bound {least})")
            if has_peer:
                theirs, paired = _peer(folder, players)
                met = theirs >= wanted * ours and (wanted == 1 or cost == least)
                print(
                    f"  peer {theirs:.2f} s, cost {_cost(paired, players)}: "
                    f"{theirs / ours:.0f}x faster, target {wanted}x: {'met' if met else 'MISSED'}"
                )


def _install_peer(folder):
    npm = shutil.which("npm")
    command = [npm, "install", "--prefix", str(folder), "--ignore-scripts", "--no-audit", PEER]
    if not npm or subprocess.run(command, capture_output=True).returncode:
        print(f"{PEER} could not be installed with npm, so nothing is compared.")
        return False
    (folder / "pair.mjs").write_text(_SCRIPT)
    return True


def _players(path):
    snapshot = read_snapshot(path)
    measure = snapshot.regulation.standings.first_measure
    players = {
        line.pair: {"id": line.pair, "score": line.totals.value(measure), "avoid": []}
        for line in snapshot.outcome(1).standings[0]
    }
    for first, second in (state.pairs for state in snapshot.matches):
        players[first]["avoid"].append(second)
        players[second]["avoid"].append(first)
    return players


def _ours(path):
    """The median time on fresh copies. The first run pays for the imports, and is left out."""
    times = []
    for number in range(_RUNS + 1):
        copy = shutil.copy(path, path.with_stem(f"{path.stem}-{number}"))
        arguments = ["sueca-torneio", "draw", str(copy), "--seed", "1"]
        with patch.object(sys, "argv", arguments), redirect_stdout(io.StringIO()):
            start = time.perf_counter()
            assert main() == 0
            times.append(time.perf_counter() - start)
    return statistics.median(times[1:]), [state.pairs for state in read_snapshot(copy).due]


def _peer(folder, players):
    command = ["node", str(folder / "pair.mjs"), str(_PLAYED + 1)]
    field = json.dumps(list(players.values()))
    return json.loads(subprocess.run(command, input=field, capture_output=True, text=True).stdout)


def _cost(matches, players):
    assert len(matches) == len(players) // 2
    assert not any(second in players[first]["avoid"] for first, second in matches)
    return sum((players[a]["score"] - players[b]["score"]) ** 2 for a, b in matches)


def _lower_bound(players):
    """Neighbours in order of score, rematches and all: a round that costs this is optimal."""
    scores = sorted(player["score"] for player in players.values())
    return sum((a - b) ** 2 for a, b in zip(scores[::2], scores[1::2], strict=True))
