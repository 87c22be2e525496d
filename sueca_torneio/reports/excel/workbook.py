"""The Excel workbook. Numbers and dates are real ones, and people's text is only ever text."""

import datetime as dt
import io
import re
from collections.abc import Callable, Iterator, Sequence
from typing import cast

from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.header_footer import HeaderFooter, HeaderFooterItem, _HeaderFooterPart
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from sueca_torneio.language import _, pgettext
from sueca_torneio.language.text import clean_lines
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.reports.excel.sheets import claim_data, hand_data, match_data, stage_data
from sueca_torneio.tournament.records import Contact
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Align, Cell, Column, DataTable, Row, cell_text
from sueca_torneio.views.history.lines import history_table
from sueca_torneio.views.names import pair_status
from sueca_torneio.views.results.standings import ranking_table

_BAIZE = "1E5B3E"
_WIDEST, _WIDEST_UPRIGHT = 50, 100  # in letters: of a column, and of a sheet
_LONGEST_TITLE, _LONGEST_TEXT, _LONGEST_HEADER = 31, 32_000, 90
_LINE_HEIGHT, _TALLEST_ROW = 15, 400  # in points
_ROWS_TO_A_REPORT = 200
_UNFIT_FOR_A_TITLE = re.compile(r"[\\/?*\[\]:']")
_BOLD = Font(name="Calibri", size=11, bold=True)
_CENTRED, _TO_THE_LEFT = Alignment(horizontal="center"), Alignment(horizontal="left")
_WRAPPED = Alignment(vertical="top", wrap_text=True)


def make_workbook(
    snapshot: Snapshot,
    history: Sequence[HistoryLine] = (),
    *,
    contacts: bool = False,
    progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> bytes:
    tables = []
    for table in _tables(snapshot, history, contacts):
        progress(0, 0)
        tables.append(table)
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.title = snapshot.event.name
    workbook.properties.creator = snapshot.event.organiser or "Sueca Torneio"
    done, total = 0, sum(len(table.rows) for table in tables)
    for table in tables:
        sheet = workbook.create_sheet(_UNFIT_FOR_A_TITLE.sub(" ", table.title)[:_LONGEST_TITLE])
        _write_heads(sheet, table)
        _set_up_printing(sheet, snapshot.event.name)
        for number, row in enumerate(table.rows, 2):
            if not (done := done + 1) % _ROWS_TO_A_REPORT:
                progress(done, total)
            _write_row(sheet, number, table, row)
    progress(0, 0)
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def _tables(
    snapshot: Snapshot, history: Sequence[HistoryLine], contacts: bool
) -> Iterator[DataTable]:
    if snapshot.finished:
        yield ranking_table(snapshot)
    yield from (stage_data(snapshot, stage) for stage in snapshot.stages)
    if not snapshot.stages:
        yield _pairs(snapshot, contacts)
    yield match_data(snapshot)
    yield hand_data(snapshot)
    yield claim_data(snapshot)
    if snapshot.stages:
        yield _pairs(snapshot, contacts)
    yield history_table(snapshot, sorted(history, key=lambda line: line.id))


def _pairs(snapshot: Snapshot, contacts: bool) -> DataTable:
    """Under the headings that an import looks for, so that it can be read back whole."""
    columns = (
        Column(pgettext("list column", "No."), Align.RIGHT),
        Column(pgettext("list column", "Pair")),
        Column(pgettext("list column", "Player 1")),
        Column(pgettext("list column", "Player 2")),
        Column(pgettext("list column", "Reserve")),
        Column(pgettext("list column", "Club")),
        Column(pgettext("list column", "Seed"), Align.CENTRE),
        Column(pgettext("list column", "Present"), Align.CENTRE),
        Column(pgettext("list column", "Members"), Align.CENTRE),
        Column(pgettext("list column", "Paid"), Align.CENTRE),
        Column(pgettext("list column", "Status")),
    )
    private = (
        Column(pgettext("list column", "Telephone")),
        Column(pgettext("list column", "Email")),
        Column(pgettext("list column", "Notes")),
    )
    answers = {True: _("Yes"), False: _("No")}
    rows = []
    for pair in snapshot.pairs.values():
        cells: tuple[Cell, ...] = (
            *(pair.id, pair.name, pair.player1, pair.player2, pair.reserve, pair.club),
            *(pair.seed or None, answers[pair.checked_in], pair.members, answers[pair.paid]),
            pair_status(snapshot, pair),
        )
        if contacts:
            contact = snapshot.contacts.get(pair.id) or Contact(0, pair.id)
            cells += contact.phone, contact.email, contact.notes
        rows.append(Row(cells))
    return DataTable(pgettext("list sheet", "Pairs"), columns + private * contacts, tuple(rows))


def _write_heads(sheet: Worksheet, table: DataTable) -> None:
    for index, column in enumerate(table.columns):
        heading = column.help or column.heading
        cell = _write(sheet, 1, index + 1, heading)
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor=_BAIZE)
        across = "left" if column.align is Align.LEFT else "center"
        cell.alignment = Alignment(horizontal=across, vertical="top", wrap_text=True)
        longest = max((len(cell_text(row.cells[index])) for row in table.rows), default=0)
        # The filter's button takes the room of three letters.
        word = max(map(len, heading.split()), default=0)
        width = min(max(longest * 1.1 + 2, word + 4, len(heading) / 2 + 5), _WIDEST)
        sheet.column_dimensions[get_column_letter(index + 1)].width = width
    sheet.row_dimensions[1].height = 32
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(table.columns))}{len(table.rows) + 1}"


def _write_row(sheet: Worksheet, number: int, table: DataTable, row: Row) -> None:
    for index, (column, value) in enumerate(zip(table.columns, row.cells, strict=True), 1):
        if value is None or value == "":
            continue
        cell = _write(sheet, number, index, value)
        if row.strong:
            cell.font = _BOLD
        if column.align is not Align.LEFT:
            cell.alignment = _CENTRED
        elif isinstance(value, dt.date):
            cell.alignment = _TO_THE_LEFT
        elif isinstance(value, str) and len(value) > _WIDEST:
            cell.alignment = _WRAPPED
            height = min(_LINE_HEIGHT * (len(value) // _WIDEST + 1), _TALLEST_ROW)
            dimensions = sheet.row_dimensions[number]
            dimensions.height = max(dimensions.height or 0, height)


def _write(sheet: Worksheet, row: int, column: int, value: Cell) -> SheetCell:
    cell = cast(SheetCell, sheet.cell(row, column))
    if isinstance(value, str):
        cell.value = clean_lines(value)[:_LONGEST_TEXT]
        cell.data_type = "s"
        if value.startswith(("=", "+", "-", "@", "#")):
            cell.quotePrefix = True  # It then stays text even if somebody edits the cell.
    else:
        cell.value = value
        if isinstance(value, dt.date):
            timed = isinstance(value, dt.datetime)
            cell.number_format = "dd/mm/yyyy hh:mm" if timed else "dd/mm/yyyy"
    return cell


def _set_up_printing(sheet: Worksheet, name: str) -> None:
    width = sum(column.width for column in sheet.column_dimensions.values())
    sheet.page_setup.orientation = "landscape" if width > _WIDEST_UPRIGHT else "portrait"
    sheet.page_setup.paperSize = int(sheet.PAPERSIZE_A4)
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.print_options.gridLines = True
    sheet.print_title_rows = "1:1"
    sheet.page_margins.left = sheet.page_margins.right = 0.5
    # In a header, & begins a code: &A is the sheet's name, &D the date and &P the page.
    title = _HeaderFooterPart(name[:_LONGEST_HEADER].replace("&", "&&"))
    sheet.HeaderFooter = HeaderFooter(
        oddHeader=HeaderFooterItem(left=title, right=_HeaderFooterPart("&A")),
        oddFooter=HeaderFooterItem(
            left=_HeaderFooterPart("&D &T"), right=_HeaderFooterPart("&P / &N")
        ),
    )
