"""Scoresheets: blank, named for a match, or filled in from its record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sueca_torneio.game.plays import SIDES
from sueca_torneio.game.rules import Rules
from sueca_torneio.game.score import Score
from sueca_torneio.language import Refusal, _, pgettext
from sueca_torneio.reports.documents import brackets, tallies, wall, who_plays_where
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.flow import draw_signatures
from sueca_torneio.reports.pdf.pages import Letterhead, Page, render
from sueca_torneio.reports.pdf.pen import DARK, FAINT, GREY, TINT, Area, Pen
from sueca_torneio.reports.pdf.slips import cut_pages, draw_slip_head
from sueca_torneio.reports.pdf.typeface import text_width
from sueca_torneio.reports.print_request import PrintRequest, SheetStyle
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.regulation.settings import Regulation, Words
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.match.description import describe_match
from sueca_torneio.views.match.hands import HandLine, hand_lines, incidents
from sueca_torneio.views.regulation.rules_text import scoring_in_one_line
from sueca_torneio.views.regulation.words import capitalised, local_words

_MOST_INCIDENTS = 6
_MOST_SHEETS = 20_000


@dataclass(frozen=True, slots=True)
class _Form:
    """The part of a sheet under the pairs' names, which a round's unplayed matches share."""

    rules: Rules
    words: Words
    score: Score = Score()
    hands: tuple[HandLine, ...] = ()
    incidents: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Sheet:
    """A scoresheet. A blank one has no match and no pairs."""

    form: _Form
    match: int | None = None
    heading: str = ""
    table: int | None = None
    pairs: tuple[tuple[str, str, str], ...] = ()  # each one's number, name and players


def round_papers(job: PrintJob) -> Iterator[Page]:
    """Gives who plays where, the scoresheets, and last the bracket or the standings so far."""
    yield from who_plays_where.lists(job)
    yield from named(job)
    for number in sorted({state.match.stage for state in job.to_play()}):
        yield from _so_far(replace(job, request=replace(job.request, stage=number)))


def _so_far(job: PrintJob) -> Iterator[Page]:
    (stage,) = job.stages()
    if stage.plan.has_tree:
        yield from brackets.drawn(job)
    elif any(state.status is Status.FINISHED and not state.is_bye for state in stage.matches):
        yield from wall.standings(job)


def named(job: PrintJob) -> Iterator[Page]:
    """Draws a sheet with the pairs' names for each match that is to be played."""
    states = job.to_play()
    check_count(len(states) * (job.request.copies or 1))
    return _pages(job.head, job.request, (_named_sheet(job.snapshot, each) for each in states))


def check_count(sheets: int) -> None:
    """Refuses more sheets than anybody means to print."""
    if sheets > _MOST_SHEETS:
        sentence = _("That is more than {most} sheets; ask for fewer copies.")
        raise Refusal(sentence.format(most=_MOST_SHEETS))


def filled(job: PrintJob) -> Iterator[Page]:
    """Draws the sheet of each match that has begun, with its marks, penalties and result."""
    sheets = (_filled_sheet(job.snapshot, state) for state in job.played())
    return _pages(job.head, job.request, sheets)


def blank(job: PrintJob) -> Iterator[Page]:
    """Draws sheets headed Us and Them. Copies are counted in sheets, and default to a page."""
    request = replace(job.request, copies=job.request.copies or job.request.per_page)
    return _pages(job.head, request, [_Sheet(_Form(job.rules(), job.snapshot.regulation.words))])


def make_blank_sheets(regulation: Regulation, request: PrintRequest) -> bytes:
    """Returns a PDF of `request.copies` blank sheets, for somebody who has no tournament."""
    head, sheet = Letterhead(), _Sheet(_Form(regulation.rules(), regulation.words))
    return render(request.document.label, head, _pages(head, request, [sheet]))


def _named_sheet(snapshot: Snapshot, state: MatchState) -> _Sheet:
    match = describe_match(snapshot, state)
    pairs = tuple(
        (pair.badge and str(pair.id), side.title, names.dotted(side.players, pair.club))
        if (pair := snapshot.pairs.get(side.pair or 0))
        else ("", "", side.title)
        for side in match.sides
    )
    form = _Form(state.rules, snapshot.regulation.words)
    return _Sheet(form, state.id, match.heading, state.table, pairs)


def _filled_sheet(snapshot: Snapshot, state: MatchState) -> _Sheet:
    hand = capitalised(local_words(snapshot.regulation.words).hand)
    lines = [
        names.dotted(
            f"{hand} {each.hand}" if each.hand else "",
            names.side_title(snapshot, state, each.play.against),
            each.what,
            each.effect,
        )
        for each in incidents(snapshot, [state])
    ]
    if len(lines) > _MOST_INCIDENTS:
        more = _("And {count} more, in the final report.")
        lines[_MOST_INCIDENTS - 1 :] = [more.format(count=len(lines) - _MOST_INCIDENTS + 1)]
    sheet, hands = _named_sheet(snapshot, state), tuple(hand_lines(state))
    form = replace(sheet.form, score=state.score, hands=hands, incidents=tuple(lines))
    status = describe_match(snapshot, state).status
    return replace(sheet, form=form, heading=names.dotted(sheet.heading, status))


def _pages(head: Letterhead, request: PrintRequest, sheets: Iterable[_Sheet]) -> Iterator[Page]:
    slips = [partial(_draw_sheet, head, request.style, sheet) for sheet in sheets]
    return cut_pages([s for s in slips for _copy in range(request.copies or 1)], request.per_page)


def _draw_sheet(head: Letterhead, style: SheetStyle, sheet: _Sheet, pen: Pen, area: Area) -> None:
    form, tall = sheet.form, area.height > area.width
    style = SheetStyle.ROWS if form.rules.match.by_points else style
    heights = (15, 0, 11, 20, 13, 7) if tall else (13, 0, 11, 14, 10.5, 4.5)
    top, pairs, tally, *foot = area.rows(15, *heights, gap=1.6)
    numbers = (_("Table"), sheet.table), (capitalised(local_words(form.words).match), sheet.match)
    draw_slip_head(pen, top, head, _("Scoresheet"), sheet.heading, *numbers)
    halves = pairs.columns(0, 0, gap=tallies.GUTTER)
    labels = _draw_pairs(pen, halves, sheet) if sheet.pairs else _draw_us_and_them(pen, halves)
    pen.stamp(_draw_form, form, style, (tally, *foot))
    if style is SheetStyle.COMB:
        tallies.name_combs(pen, tally, form.rules, form.score, labels)
    elif style is SheetStyle.ROWS:
        tallies.name_rows(pen, tally, form.rules, form.hands, labels)


def _draw_pairs(pen: Pen, halves: Sequence[Area], sheet: _Sheet) -> list[str]:
    """Names the two pairs, and returns what to call them in the tally."""
    for half, (number, title, players) in zip(halves, sheet.pairs, strict=True):
        pen.box(half, 0.9, fill=TINT)
        text = half.inset(1.5, 0.6)
        if number:
            badge, text = text.columns(11, 0, gap=1.5)
            caption, figure = badge.rows(3.4, 0)
            pen.write(caption, _("No."), 7, align=Align.CENTRE, grey=DARK)
            pen.write(figure, number, 16, bold=True, align=Align.CENTRE)
            pen.line(badge.right + 0.4, half.y, badge.right + 0.4, half.bottom, 0.5, GREY)
        if players:
            text, under = text.rows(0, text.height * 0.42)
            pen.write(under, players, 9)
        pen.write(text, title, 13, bold=True)
    return [_("Pair {number}").format(number=n) if n else title for n, title, _under in sheet.pairs]


def _draw_us_and_them(pen: Pen, halves: Sequence[Area]) -> list[str]:
    """Leaves room for the two pairs' names, and returns what to call them in the tally."""
    labels = [pgettext("on a scoresheet", "Us"), pgettext("on a scoresheet", "Them")]
    for half, label in zip(halves, labels, strict=True):
        pen.box(half, 0.9)
        word, line = half.inset(2).columns(text_width(label, 14, True), 0, gap=2)
        pen.write(word, label, 14, bold=True)
        pen.underline(line, 0.4, FAINT)
    return labels


def _draw_form(pen: Pen, form: _Form, style: SheetStyle, areas: tuple[Area, ...]) -> None:
    tally, results, claims, signatures, scoring = areas
    if style is SheetStyle.ROWS:
        tallies.draw_rows(pen, tally, form.rules, form.words, form.hands)
    else:
        draw = tallies.draw_crosses if style is SheetStyle.CROSS else tallies.draw_combs
        draw(pen, tally, form.rules, form.words, form.score)
    for side, half in zip(SIDES, results.columns(0, 0, gap=tallies.GUTTER), strict=True):
        _draw_result(pen, half, form.score, side)
    _draw_claims(pen, claims, form.incidents)
    draw_signatures(pen, signatures, _("For the pair"), _("The judge"), _("For the pair"), size=7.5)
    pen.write(scoring, scoring_in_one_line(form.rules, form.words), 8, align=Align.CENTRE)


def _draw_result(pen: Pen, area: Area, score: Score, side: int) -> None:
    widths = min(area.width * 0.2, 14), area.width * 0.16, 0, area.width * 0.27
    debt_caption, debt, caption, result = area.columns(*widths, gap=1.5)
    pen.write(debt_caption, _("Penalties"), 8, align=Align.RIGHT, grey=DARK)
    pen.box(debt, 0.5, GREY)
    pen.write(caption, _("Final score"), 9, bold=True, align=Align.RIGHT)
    pen.box(result, 1.4)
    if owed := sum(min(each[side], 0) for each in score.sets):
        pen.write(debt, tallies.signed(owed), 13, align=Align.CENTRE)
    if score.finished and score.sets:
        final = (score.sets_won if len(score.sets) > 1 else score.totals)[side]
        pen.write(result.inset(1), tallies.signed(final), 20, bold=True, align=Align.CENTRE)


def _draw_claims(pen: Pen, area: Area, lines: Sequence[str]) -> None:
    pen.box(area, 0.5, GREY)
    caption, room = area.inset(1.5, 0.5).rows(3.4, 0)
    pen.write(caption, _("Renúncias and offences (hand, against whom, ruling)"), 7.5, grey=DARK)
    places = room.rows(*[0] * max(len(lines), int(room.height / 4.7)))
    for place, line in zip(places, lines, strict=False):
        pen.write(place, line, 9)
    for place in [] if lines else places[:-1]:
        pen.underline(place, 0.4, FAINT)
