"""Lists of matches, as data tables."""

from collections.abc import Iterable

from sueca_torneio.language import _
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row, cell_text
from sueca_torneio.views.match.description import describe_match


def matches_table(snapshot: Snapshot, title: str, states: Iterable[MatchState]) -> DataTable:
    """Lists matches with their rounds, any dates, tables, pairs and results, keyed by match."""
    matches = [describe_match(snapshot, state) for state in states]
    dated = any(match.starts for match in matches)
    columns = (
        Column(_("Match"), Align.CENTRE),
        Column(names.round_heading(snapshot.stage_of(each.state) for each in matches)),
        *([Column(_("Date"))] if dated else []),
        Column(_("Table"), Align.CENTRE),
        Column(_("Pair"), grows=True),
        Column(_("Result"), Align.CENTRE),
        Column(_("Opponents"), grows=True),
    )
    rows = tuple(
        Row(
            (
                *(state.id, match.in_stage, *([match.short_date] if dated else []), state.table),
                *(match.sides[0].label, match.result(), match.sides[1].label),
            ),
            key=state.id,
            muted=state.status is Status.WAITING or state.is_bye or bool(match.struck),
        )
        for match in matches
        for state in [match.state]
    )
    notes = dict.fromkeys(match.struck for match in matches if match.struck)
    return DataTable(title, columns, rows, tuple(notes))


def by_table(states: Iterable[MatchState]) -> list[MatchState]:
    """Sorts matches by table. Those that wait for one come last, in the queue's order."""
    return sorted(states, key=lambda state: (state.table is None, state.table or 0))


def round_heading(stage: Stage, number: int) -> str:
    """Returns a round's name, with its date and time if it has them."""
    note = stage.notes.get(number)
    return names.dotted(names.round_title(stage, number), cell_text(note.starts if note else None))
