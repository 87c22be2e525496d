"""Tournaments for tests: made, drawn and played through the real operations."""

from functools import partial
from random import Random

from sueca_torneio.desk.kinds import create_pairs
from sueca_torneio.game.plays import SIDES, TypedScore
from sueca_torneio.game.score import for_side
from sueca_torneio.game.written_scores import parse_sets
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Ledger, add
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.system import clock
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.operations import draws, entries, event, pairs, standings
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.records import Entry, Lineup
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.tournament.snapshot import Snapshot

WINDOW = Author(AuthorKind.WINDOW)
LEAGUE = '[[stage]]\nkind = "groups"'
SWISS = '[[stage]]\nkind = "rounds"'


def applications(count):
    return [Application(f"Ana {n}", f"Rui {n}", f"Equipa {n}") for n in range(1, count + 1)]


def random_score(rules, lot):
    match, winner = rules.match, lot.choice(SIDES)
    if match.by_points:
        won = lot.randrange(60 * match.hands + 2, 100 * match.hands)
        return TypedScore((for_side(winner, won, 120 * match.hands - won),))
    target = match.hands * 2 or match.target
    sets = (for_side(winner, target, lot.randrange(target)) for _ in range(match.sets_needed))
    return TypedScore(tuple(sets))


def typed(rules, lot):
    return [random_score(rules, lot)]


def record_all(snapshot, states, plays, lot):
    """One change for many matches, which is far quicker in a large field."""
    entry_ids, lineup_ids = snapshot.ledger.new_ids(Entry), snapshot.ledger.new_ids(Lineup)
    records = [Lineup(next(lineup_ids), s.id, *s.pairs) for s in states if not s.entries]
    for state in states:
        records += [Entry(next(entry_ids), state.id, play) for play in plays(state.rules, lot)]
    return Change(Action.RECORD, tuple(map(add, records)))


class Tournament:
    """In memory; or, given a `path`, in a real file behind `desk`. `rules` is TOML."""

    clock = staticmethod(clock.now)  # with `snapshot`, all that a reader needs of a desk

    def __init__(self, count=8, rules="", path=None, name="Festas de São João", seed=1):
        regulation = read_regulation(rules) if isinstance(rules, str) else rules
        first = event.create(name, regulation)
        self.lot = Random(seed)
        self.desk = create_pairs(path, first, WINDOW) if path else None
        self._snapshot = Snapshot(Ledger().apply(first.edits))
        self.do(pairs.register, applications(count) if isinstance(count, int) else count)

    @property
    def snapshot(self):
        return self.desk.snapshot if self.desk else self._snapshot

    def do(self, operation, *args, **kw):
        if self.desk:
            self.desk.do(lambda snapshot: operation(snapshot, *args, **kw))
        else:
            edits = operation(self._snapshot, *args, **kw).edits
            self._snapshot = advance(self._snapshot, edits).snapshot
        return self

    def draw(self, seed=1, **options):
        return self.do(partial(draws.publish, draft=make_draft(self.snapshot, seed, **options)))

    def result(self, match, score, reason=""):
        return self.do(entries.record, match, TypedScore(parse_sets(score)), reason=reason)

    def between(self, one, other):
        """Their last match."""
        return [state for state in self.snapshot.matches if {*state.pairs} == {one, other}][-1]

    def results(self, text, reason=""):
        """By pair numbers, as in "1 15-11 2, 3 4-2 4-0 1"."""
        for one, *score, other in map(str.split, filter(None, text.split(","))):
            state, sets = self.between(int(one), int(other)), parse_sets(" ".join(score))
            typed = TypedScore(tuple(for_side(state.side_of(int(one)), *each) for each in sets))
            self.do(entries.record, state.id, typed, reason=reason)
        return self

    def play_round(self, at_once=False):
        """Gives a random result to every match that is due now; `at_once`, in one change."""
        if at_once:
            return self.do(record_all, self.snapshot.due, typed, self.lot)
        for state in self.snapshot.due:
            self.do(entries.record, state.id, random_score(state.rules, self.lot))
        return self

    def step(self, at_once=False):
        now = progress(self.snapshot)
        if now.task is Task.DRAW:
            return self.draw(self.lot.randrange(10**6))
        if now.task is Task.SETTLE:
            return self.do(standings.settle, now.tie)
        assert self.snapshot.due, "nothing can be played"
        return self.play_round(at_once)

    def finish(self, at_once=False):
        while not self.snapshot.finished:
            self.step(at_once)
        return self

    def close(self):
        self.desk.close()
        return self.desk.path


def records_of(snapshot, but=None):
    tables = snapshot.ledger.records.items()
    return {kind: list(rows.values()) for kind, rows in tables if rows and kind is not but}
