"""Finished events for tests: written out as rankings, or played in real files."""

import datetime as dt

from sueca_torneio.championship import operations
from sueca_torneio.championship.records import Subject
from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.championship.toml_file import read_regulation
from sueca_torneio.game.plays import TypedScore
from sueca_torneio.game.score import for_side
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.ledger.results import EventResult, Finisher
from sueca_torneio.tournament.operations import entries, event
from sueca_torneio.tournament.pair import Application
from tests.tournaments import LEAGUE, Tournament


def written(name, ranking, date=None):
    """From "1 Ana/Rui @Lordelo, 2 Eva/Ivo, 2 Zé/Leo, x Ivo/Rita", where x is disqualified."""
    finishers = []
    for number, line in enumerate(ranking.split(", "), 1):
        place, rest = line.split(" ", 1)
        players, _at, club = rest.partition(" @")
        barred, names = place == "x", tuple(players.split("/"))
        place = number if barred else int(place)
        finishers.append(Finisher(place, number, names, club=club, disqualified=barred))
    return EventResult(name, date, "", tuple(finishers))


class Season:
    """A championship in memory, of events as `written` takes them. `rules` is TOML."""

    def __init__(self, *rankings, rules=""):
        first = operations.create("Concelhio", read_regulation(f"[championship]\n{rules}"))
        self.snapshot = ChampionshipSnapshot(Ledger().apply(first.edits))
        for ranking in rankings:
            self.include(ranking)

    def do(self, operation, *args, **kw):
        edits = operation(self.snapshot, *args, **kw).edits
        self.snapshot = ChampionshipSnapshot(self.snapshot.ledger.apply(edits))
        return self

    def include(self, ranking):
        name = f"Prova {len(self.snapshot.events) + 1}"
        return self.do(operations.include, name, written(name, ranking))

    def table(self, subject=Subject.PLAYERS):
        return [(row.place, row.name, row.points) for row in self.snapshot.ranking(subject)]


def heat(path, name, pairs=4, rules=LEAGUE, day=1):
    """A tournament that the lower number always wins. `pairs` is a count, or applications."""
    if isinstance(pairs, int):
        pairs = [
            Application(f"Ana {name} {n}", f"Rui {name} {n}", club=name)
            for n in range(1, pairs + 1)
        ]
    played = Tournament(pairs, rules, path, name)
    played.do(event.describe, name, dt.date(2027, 3, day), "", "").draw()
    while due := played.snapshot.due:
        for state in due:
            score = TypedScore((for_side(state.side_of(min(state.pairs)), 15, 7),))
            played.do(entries.record, state.id, score)
    assert played.snapshot.finished
    return played
