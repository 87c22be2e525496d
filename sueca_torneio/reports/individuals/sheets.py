"""Scoresheets: sueca italiana's own, or with drawn partners those of the pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from sueca_torneio.individuals.italiana import ItalianaRules
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.sittings import Sitting
from sueca_torneio.language import Refusal, _
from sueca_torneio.reports.documents import scoresheets
from sueca_torneio.reports.individuals.job import PaperJob
from sueca_torneio.reports.pdf.data_tables import tabulate
from sueca_torneio.reports.pdf.flow import draw_flowables, draw_signatures, paragraph
from sueca_torneio.reports.pdf.pages import Page, body_area
from sueca_torneio.reports.pdf.pen import DARK, GREY, TINT, Area, Pen
from sueca_torneio.reports.pdf.slips import cut_pages, draw_slip_head
from sueca_torneio.reports.print_request import Document
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.individuals.hands import entries_table
from sueca_torneio.views.individuals.names import round_title
from sueca_torneio.views.individuals.regulation_text import describe_scoring
from sueca_torneio.views.regulation.words import capitalised, local_words

_HANDS_ON_HALF_A_PAGE, _HANDS_ON_A_PAGE = 12, 24
_HAND, _CALL = 9.0, 13.0  # the widths of the hand's number, and of each column about its bid
_MIDDLE = Align.CENTRE


@dataclass(frozen=True, slots=True)
class _Form:
    """The part of a sheet that the tables of one size share."""

    rules: ItalianaRules
    hand_word: str
    hands: range
    seats: int


def named(job: PaperJob) -> Iterator[Page]:
    """Draws a sheet with the players' names for each match that is to be played."""
    if job.snapshot.game is Game.PARTNERS:
        return scoresheets.named(job.for_pairs(Document.SCORESHEETS))
    matches = [m for m in job.matches() if not m.finished or job.request.match]
    if not matches:
        raise Refusal(_("No match is waiting to be played; draw or choose the next round."))
    scoresheets.check_count(len(matches) * (job.request.copies or 1))
    return _pages(job, [match for match in matches for _copy in range(job.request.copies or 1)])


def blank(job: PaperJob) -> Iterator[Page]:
    """Draws sheets with room for the names. Copies are counted in sheets."""
    if job.snapshot.game is Game.PARTNERS:
        return scoresheets.blank(job.for_pairs(Document.BLANK))
    return _pages(job, [None] * (job.request.copies or _per_page(job)))


def filled(job: PaperJob) -> Iterator[Page]:
    """Gives the record of each match that has begun, and refuses if none has."""
    snapshot = job.snapshot
    if snapshot.game is Game.PARTNERS:
        yield from scoresheets.filled(job.for_pairs(Document.PLAYED))
        return
    tables = [
        entries_table(snapshot, snapshot.italiana_match(m.id)) for m in job.matches() if m.begun
    ]
    if not tables:
        raise Refusal(_("Nothing has been recorded there yet; print the scoresheets instead."))
    width = body_area(landscape=True).width
    flowables = (each for table in tables for each in tabulate(table, 9.5, width=width))
    yield Page(flowables, job.request.document.label, landscape=True)


def _per_page(job: PaperJob) -> int:
    return 2 if job.snapshot.regulation.italiana.hands <= _HANDS_ON_HALF_A_PAGE else 1


def _pages(job: PaperJob, matches: Sequence[Sitting | None]) -> Iterator[Page]:
    """Gives each match as many sheets as its hands need."""
    hands = range(1, job.snapshot.regulation.italiana.hands + 1)
    parts = [hands[n : n + _HANDS_ON_A_PAGE] for n in range(0, len(hands), _HANDS_ON_A_PAGE)]
    slips = [partial(_draw_sheet, job, match, part) for match in matches for part in parts]
    return cut_pages(slips, _per_page(job))


def _draw_sheet(job: PaperJob, match: Sitting | None, hands: range, pen: Pen, area: Area) -> None:
    snapshot = job.snapshot
    words = local_words(snapshot.regulation.shared.words)
    top, grid, signatures, scoring = area.rows(15, 0, 9, 10, gap=1.6)
    line = round_title(snapshot, match.round) if match else ""
    table, number = (match.table, match.id) if match else (None, None)
    numbers = (_("Table"), table), (capitalised(words.match), number)
    draw_slip_head(pen, top, job.head, _("Scoresheet"), line, *numbers)
    seats = len(match.players) if match else snapshot.game.full_table
    form = _Form(snapshot.regulation.italiana, capitalised(words.hand), hands, seats)
    pen.stamp(_draw_form, form, grid, signatures, scoring)
    heads = _cells(_lines(grid, form)[0], form)[-seats:]
    for player, cell in zip(match.players if match else (), heads, strict=False):
        _seat, name, badge = cell.inset(0.8, 0.4).rows(3.4, 0, 3)
        pen.write(name, snapshot.name_of(player), 10, bold=True, align=_MIDDLE)
        pen.write(badge, names.pair_number(player), 7.5, align=_MIDDLE, grey=DARK)


def _lines(grid: Area, form: _Form) -> list[Area]:
    """Divides the grid into its heads, a line for each hand, and the totals."""
    return grid.rows(16, *[0] * len(form.hands), 9)


def _cells(line: Area, form: _Form) -> list[Area]:
    return line.columns(_HAND, *[_CALL] * 4, *[0] * form.seats)


def _draw_form(pen: Pen, form: _Form, grid: Area, signatures: Area, scoring: Area) -> None:
    heads, *lines, totals = _lines(grid, form)
    pen.box(heads, 0, fill=TINT)
    captions = form.hand_word, _("Bidder (seat)"), _("Bid"), _("Partner (seat)"), _("Points")
    for caption, cell in zip(captions, _cells(heads, form), strict=False):
        pen.write(cell.inset(0.6), caption, 7.5, bold=True, align=_MIDDLE)
    for seat, cell in enumerate(_cells(heads, form)[-form.seats :], 1):
        caption = _("Seat {seat}").format(seat=seat)
        pen.write(cell.inset(0.4).rows(3.4)[0], caption, 7.5, align=_MIDDLE, grey=DARK)
    for hand, line in zip(form.hands, lines, strict=True):
        pen.write(_cells(line, form)[0], str(hand), 10, bold=True, align=_MIDDLE)
    for line in (heads, *lines):
        for cell in _cells(line, form):
            pen.box(cell, 0.4, GREY)
    label, *sums = totals.columns(_HAND + 4 * _CALL, *[0] * form.seats)
    pen.write(label.inset(2, 0), _("Total"), 11, bold=True, align=Align.RIGHT)
    for cell in sums:
        pen.box(cell, 1.4)
    pen.line(label.right, grid.y, label.right, grid.bottom, 1.2)
    draw_signatures(pen, signatures, _("For the players"), _("The judge"), size=7.5)
    draw_flowables(pen, scoring, [paragraph(" ".join(describe_scoring(form.rules)), 7, grey=DARK)])
