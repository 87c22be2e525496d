"""The card that each pair is handed: its matches, with their dates, tables and results."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sueca_torneio.language import Refusal, _
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.data_tables import grid, tabulate
from sueca_torneio.reports.pdf.flow import draw_flowables, paragraph
from sueca_torneio.reports.pdf.pages import Letterhead, Page
from sueca_torneio.reports.pdf.pen import DARK, Area, Pen
from sueca_torneio.reports.pdf.slips import cut_pages, draw_slip_head
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.views import names
from sueca_torneio.views.data_table import DataTable, Row
from sueca_torneio.views.situation.overview import Overviews, PairOverview

_ROWS_ON_A_CARD = 14


def pair_cards(job: PrintJob) -> Iterator[Page]:
    """Gives each pair a card with its matches, or a whole page if they would not fit on one."""
    snapshot, request = job.snapshot, job.request
    pairs = snapshot.playing if request.pair is None else [snapshot.pair(request.pair)]
    if not pairs:
        raise Refusal(_("No pair is entered yet; enter some, or print the entry form."))
    overviews, last = Overviews(snapshot), snapshot.stages[len(snapshot.regulation.stages) - 1 :]
    more_to_come = not (last and last[0].plan.all_play_all)
    tables = [(pair, _matches(overviews.of(pair.id), more_to_come)) for pair in pairs]
    if all(len(table.rows) <= _ROWS_ON_A_CARD for _pair, table in tables):
        cards = [partial(_draw_card, job.head, pair, table) for pair, table in tables]
        dated = any(column.heading == _("Date") for _pair, t in tables for column in t.columns)
        yield from cut_pages(cards, 2 if dated else 4)  # the dates need the page's whole width
    else:
        for pair, table in tables:
            titled = replace(table, title=names.pair_label(snapshot, pair.id))
            yield Page(tabulate(titled), _("The pair's matches"))


def _matches(overview: PairOverview, more_to_come: bool) -> DataTable:
    """Lists a pair's matches, scored from its side, and empty rows for those still to be drawn."""
    table = overview.table()
    empty = _ROWS_ON_A_CARD - len(table.rows) if more_to_come and overview.situation.in_play else 0
    return replace(table, rows=table.rows + (Row(("",) * len(table.columns)),) * empty)


def _draw_card(head: Letterhead, pair: Pair, table: DataTable, pen: Pen, area: Area) -> None:
    top, name, players, body = area.rows(15, 12, 8, 0, gap=1.5)
    draw_slip_head(pen, top, head, _("The pair's matches"), head.details, (_("Pair"), pair.id))
    pen.write(name, pair.title, 18, bold=True)
    pen.write(players, names.dotted(pair.players if pair.name else "", pair.club), 11)
    notes = (paragraph(note, 9, grey=DARK) for note in table.notes)
    draw_flowables(pen, body, [grid(table, 11, body.width, ruled=True), *notes])
