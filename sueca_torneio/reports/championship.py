"""A championship's PDF and its workbook."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sueca_torneio.championship.records import Subject
from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.language import _
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.reports.excel.workbook import write_workbook
from sueca_torneio.reports.pdf.data_tables import tabulate
from sueca_torneio.reports.pdf.pages import Letterhead, Page, Progress, body_area, render, unwatched
from sueca_torneio.views.championship import rankings
from sueca_torneio.views.championship.history import history_table
from sueca_torneio.views.data_table import DataTable

_MOST_UPRIGHT, _MOST_ACROSS = 6, 16  # events to a page
_FEW_ROWS = 24  # so few are set in type for a wall


def make_pdf(
    snapshot: ChampionshipSnapshot, progress: Progress = unwatched, only: Subject | None = None
) -> bytes:
    """Returns each ranking, or `only` one, from a page of its own. Refuses if there is none."""
    pictures = list(snapshot.ledger.all(Picture))
    head = Letterhead(
        snapshot.event.name,
        rankings.details(snapshot),
        next((each.png for each in pictures if each.use is PictureUse.LOGO), None),
        tuple(each.png for each in pictures if each.use is PictureUse.SPONSOR),
    )
    subjects = (each for each in rankings.published(snapshot) if only in (None, each))
    pages = (page for each in subjects for page in _pages(snapshot, each))
    return render(_("Standings"), head, pages, progress)


def make_workbook(
    snapshot: ChampionshipSnapshot, history: Sequence[HistoryLine], progress: Progress = unwatched
) -> bytes:
    """Returns the .xlsx file: the rankings, the events, all their results, and the history."""
    tables = [
        *(rankings.ranking_table(snapshot, subject) for subject in rankings.subjects(snapshot)),
        rankings.events_table(snapshot),
        rankings.results_table(snapshot),
        history_table(snapshot, sorted(history, key=lambda line: line.id)),
    ]
    return write_workbook(snapshot.event.name, snapshot.event.organiser, tables, progress)


def _pages(snapshot: ChampionshipSnapshot, subject: Subject) -> Iterator[Page]:
    """Sets a ranking on as many runs of pages as its events' columns need."""
    table, events = rankings.ranking_table(snapshot, subject), len(snapshot.events)
    landscape, fixed = events > _MOST_UPRIGHT, len(table.columns) - events
    size = 12 if len(table.rows) <= _FEW_ROWS and not landscape else 9.5
    for start in range(fixed, len(table.columns), _MOST_ACROSS):
        kept = [*range(fixed), *range(start, len(table.columns))[:_MOST_ACROSS]]
        part = tabulate(
            _narrowed(table, kept), size, width=body_area(landscape).width, shaded=fixed - 1
        )
        yield Page(part, table.title, landscape, sponsored=True)


def _narrowed(table: DataTable, kept: Sequence[int]) -> DataTable:
    rows = tuple(replace(row, cells=tuple(row.cells[n] for n in kept)) for row in table.rows)
    return replace(table, title="", columns=tuple(table.columns[n] for n in kept), rows=rows)
