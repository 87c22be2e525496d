"""What is put on the tables or handed to the pairs: numbers and diplomas."""

from collections.abc import Iterator
from functools import partial

from sueca_torneio.language import Refusal, _
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.flow import draw_signatures
from sueca_torneio.reports.pdf.pages import Letterhead, Page, draw_sponsors
from sueca_torneio.reports.pdf.pen import DARK, Area, Pen
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.results.standings import podiums

_MIDDLE = Align.CENTRE


def table_numbers(job: PrintJob) -> Iterator[Page]:
    """Draws a page for each table, to be folded into a tent that is read from both sides."""
    snapshot = job.snapshot
    given = max((state.table or 0 for state in snapshot.states.values()), default=0)
    in_use = snapshot.regulation.venue.tables or max(given, len(snapshot.playing) // 2, 1)
    for number in range(1, (job.request.count or in_use) + 1):
        yield Page(partial(_draw_tent, job.head, number))


def diplomas(job: PrintJob) -> Iterator[Page]:
    """Draws diplomas for the podiums, or for the first `count` places, or for one pair.

    Refuses until the tournament is finished. A disqualified pair gets none.
    """
    snapshot, request = job.snapshot, job.request
    if not snapshot.finished:
        raise Refusal(_("Diplomas can be printed once the tournament is finished."))
    honours = {pair: (place, tier) for tier, own in podiums(snapshot) for place, pair in own}
    chosen = list(honours)
    if request.pair is not None:
        chosen = [snapshot.pair(request.pair).id]
    elif request.count:
        chosen = [pair for place, pair in snapshot.ranking if place <= request.count]
    places = {pair: place for place, pair in snapshot.ranking}
    barred = {pair for pair, each in snapshot.withdrawals.items() if each.disqualified}
    chosen = [pair for pair in chosen if pair in places and pair not in barred]
    if not chosen:
        raise Refusal(_("No pair there has a place to be honoured; see the final ranking."))
    for number in chosen:
        place, tier = honours.get(number, (places[number], ""))
        honour = names.dotted(_("{place} place").format(place=names.place_label(place)), tier)
        page = Page(
            partial(_draw_diploma, job.head, snapshot.pairs[number], honour), landscape=True
        )
        yield from [page] * (request.copies or 1)


def _draw_tent(head: Letterhead, number: int, pen: Pen, sheet: Area) -> None:
    fold = sheet.height / 2
    pen.dashes(0, fold, sheet.width, fold)
    word, figure, event = Area(15, 8, sheet.width - 30, fold - 24).rows(16, 0, 20)
    logo, beside_logo, _balance = event.columns(26, 0, 26, gap=3)
    for x, scale in ((0.0, 1), (sheet.width, -1)):
        with pen.moved(x, fold, scale):
            pen.write(word, _("Table").upper(), 36, bold=True, align=_MIDDLE, grey=DARK)
            pen.write(figure, str(number), 260, bold=True, align=_MIDDLE)
            pen.write(beside_logo if head.logo else event, head.name, 18, bold=True, align=_MIDDLE)
            pen.picture(logo, head.logo)


def _draw_diploma(head: Letterhead, pair: Pair, honour: str, pen: Pen, sheet: Area) -> None:
    pen.box(sheet.inset(14), 3)
    pen.box(sheet.inset(16.5), 0.6)
    logo, event, word, suits, awarded, name, players, place, details, signatures, sponsors = (
        sheet.inset(28, 19.5).rows(
            24 if head.logo else 12, 13, 24, 8, 0, 19, 10, 17, 7, 22, 13, gap=0.5
        )
    )
    pen.picture(logo, head.logo)
    pen.write(event, head.name, 21, bold=True, align=_MIDDLE)
    pen.write(word, " ".join(_("Diploma").upper()), 48, bold=True, align=_MIDDLE)
    pen.write(suits, "♠   ♥   ♣   ♦", 18, align=_MIDDLE, grey=DARK)
    pen.write(awarded, _("Awarded to the pair"), 14, align=_MIDDLE, grey=DARK)
    pen.write(name, pair.title, 36, bold=True, align=_MIDDLE)
    pen.write(
        players, names.dotted(pair.players if pair.name else "", pair.club), 17, align=_MIDDLE
    )
    pen.write(place, honour, 28, bold=True, align=_MIDDLE)
    pen.write(details, head.details, 12, align=_MIDDLE, grey=DARK)
    draw_signatures(pen, signatures.inset(75, 1), _("For the organisers"), size=10)
    draw_sponsors(pen, sponsors, head.sponsors)
