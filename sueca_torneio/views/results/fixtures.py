"""Lists of matches, as data tables. A row's key is its match."""

from collections.abc import Iterable

from sueca_torneio.game.plays import Side
from sueca_torneio.language import _
from sueca_torneio.language.text import fold
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row, cell_text


def matches_table(snapshot: Snapshot, title: str, states: Iterable[MatchState]) -> DataTable:
    """Lists matches with their rounds, tables, pairs and results."""
    columns = (
        Column(_("Match"), Align.CENTRE),
        Column(_("Round")),
        Column(_("Table"), Align.CENTRE),
        Column(_("Pair"), grows=True),
        Column(_("Result"), Align.CENTRE),
        Column(_("Opponents"), grows=True),
    )
    rows = tuple(
        Row(
            (
                state.id,
                names.match_round(snapshot, state),
                state.table,
                names.side_label(snapshot, state, Side.FIRST),
                _result(state),
                names.side_label(snapshot, state, Side.SECOND),
            ),
            key=state.id,
            muted=state.status is Status.WAITING or state.is_bye,
        )
        for state in states
    )
    return DataTable(title, columns, rows)


def by_table(states: Iterable[MatchState]) -> list[MatchState]:
    """Sorts matches by table. Those that wait for one come last, in the queue's order."""
    return sorted(states, key=lambda state: (state.table is None, state.table or 0))


def where_by_pair(snapshot: Snapshot, states: Iterable[MatchState]) -> DataTable:
    """Lists who plays where, in alphabetical order of the pairs."""
    seats = sorted(
        ((snapshot.pairs[pair], state) for state in states for pair in state.pairs),
        key=lambda seat: fold(seat[0].title),
    )
    columns = (
        Column(_("Pair"), grows=True),
        Column(_("No."), Align.RIGHT),
        Column(_("Table"), Align.CENTRE),
        Column(_("Opponents"), grows=True),
        Column(_("Match"), Align.CENTRE),
    )
    rows = tuple(
        Row(
            (
                pair.title,
                pair.id,
                state.table or "–",
                names.side_label(snapshot, state, state.side_of(pair.id).other),
                state.id,
            ),
            key=state.id,
        )
        for pair, state in seats
    )
    return DataTable(_("Who plays where"), columns, rows)


def round_heading(stage: Stage, number: int) -> str:
    """Returns a round's name, with its date and time if it has them."""
    note = stage.notes.get(number)
    return names.dotted(names.round_title(stage, number), cell_text(note.starts if note else None))


def _result(state: MatchState) -> str:
    if state.status is Status.FINISHED:
        return names.result_text(state)
    begun = state.entries or state.match.timing is Timing.POSTPONED
    return names.dotted(names.result_text(state), names.match_status(state)) if begun else ""
