"""Scoresheets: blank, named for a match, or filled in from its record.

What all the sheets of a round share is drawn once, as a stamp; only the names are drawn on each.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sueca_torneio.game.plays import SIDES
from sueca_torneio.game.rules import Rules
from sueca_torneio.game.score import Score
from sueca_torneio.language import _, pgettext
from sueca_torneio.reports.documents import tallies
from sueca_torneio.reports.pdf.flow import draw_signatures
from sueca_torneio.reports.pdf.pages import Letterhead, Page
from sueca_torneio.reports.pdf.pen import DARK, FAINT, GREY, TINT, Area, Pen
from sueca_torneio.reports.pdf.slips import cut_pages, draw_number_box, draw_slip_head, slip_area
from sueca_torneio.reports.pdf.typeface import text_width
from sueca_torneio.reports.print_request import PrintRequest, SheetStyle
from sueca_torneio.tournament.matches import MatchState, Vacancy
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.match.hands import HandLine, hand_lines, incidents
from sueca_torneio.views.regulation.full_text import scoring_in_one_line
from sueca_torneio.views.regulation.words import capitalised, local_words

_MOST_INCIDENTS = 6


@dataclass(frozen=True, slots=True)
class Party:
    number: str = ""
    title: str = ""
    players: str = ""


@dataclass(frozen=True, slots=True)
class Sheet:
    rules: Rules
    match: int | None = None  # None on a blank sheet
    round: str = ""
    table: int | None = None
    parties: tuple[Party, ...] = ()
    score: Score = Score()
    hands: tuple[HandLine, ...] = ()
    incidents: tuple[str, ...] = ()


def named_sheet(snapshot: Snapshot, state: MatchState) -> Sheet:
    parties = []
    for side, occupant in zip(SIDES, state.sides, strict=True):
        if isinstance(occupant, Vacancy):
            parties.append(Party(players=names.side_title(snapshot, state, side)))
        else:
            pair = snapshot.pairs[occupant]
            under = names.dotted(pair.players if pair.name else "", pair.club)
            parties.append(Party(str(occupant), pair.title, under))
    return Sheet(
        state.rules, state.id, names.match_round(snapshot, state), state.table, (*parties,)
    )


def filled_sheet(snapshot: Snapshot, state: MatchState) -> Sheet:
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
    sheet = named_sheet(snapshot, state)
    return replace(
        sheet,
        round=names.dotted(sheet.round, names.match_status(state)),
        score=state.score,
        hands=tuple(hand_lines(state)),
        incidents=tuple(lines),
    )


def sheet_pages(
    head: Letterhead, words: Words, sheets: Iterable[Sheet], request: PrintRequest
) -> Iterator[Page]:
    copies = [sheet for sheet in sheets for _copy in range(request.copies or 1)]
    return cut_pages(copies, request.per_page, _Form(head, words, request).draw)


def blank_pages(
    head: Letterhead, rules: Rules, words: Words, request: PrintRequest
) -> Iterator[Page]:
    """Copies are counted in sheets; left unsaid, they are one page's worth."""
    request = replace(request, copies=request.copies or request.per_page)
    return sheet_pages(head, words, [Sheet(rules)], request)


class _Form:
    """Where everything goes on a sheet of one size."""

    def __init__(self, head: Letterhead, words: Words, request: PrintRequest) -> None:
        self._head, self._words, self._style = head, words, request.style
        area = slip_area(request.per_page)
        tall = area.height > area.width
        top, pairs, self._tally, results, self._claims, self._signatures, self._scoring = area.rows(
            15,
            15 if tall else 13,
            0,
            11,
            20 if tall else 14,
            13 if tall else 10.5,
            7 if tall else 4.5,
            gap=1.6,
        )
        self._title, self._table_box, self._match_box = top.columns(0, 20, 20, gap=2)
        self._pairs = pairs.columns(0, 0, gap=tallies.GUTTER)
        self._results = results.columns(0, 0, gap=tallies.GUTTER)
        self._names = [half.inset(1.5, 0.6).columns(11, 0, gap=1.5) for half in self._pairs]
        self._round = self._table = self._match = self._title

    def draw(self, pen: Pen, sheet: Sheet) -> None:
        if sheet.score.sets or sheet.incidents:
            self._draw_frame(pen, sheet)
            self._draw_result(pen, sheet.score)
        else:
            key = ("sheet", sheet.rules, sheet.match is None)
            pen.stamp(key, lambda: self._draw_frame(pen, sheet))
        if sheet.match is not None:
            self._draw_names(pen, sheet)

    def _draw_frame(self, pen: Pen, sheet: Sheet) -> None:
        rules, words = sheet.rules, self._words
        self._round = draw_slip_head(pen, self._title, self._head, _("Scoresheet"))
        self._table = draw_number_box(pen, self._table_box, _("Table"))
        self._match = draw_number_box(pen, self._match_box, capitalised(local_words(words).match))
        for half in self._pairs:
            pen.box(half, 0.9, fill=None if sheet.match is None else TINT)
        match self._style_for(rules):
            case SheetStyle.CROSS:
                tallies.draw_crosses(pen, self._tally, rules, words, sheet.score)
            case SheetStyle.COMB:
                tallies.draw_combs(pen, self._tally, rules, words, sheet.score)
            case SheetStyle.ROWS:
                tallies.draw_rows(pen, self._tally, rules, words, sheet.hands)
        for half in self._results:
            debt_caption, debt, caption, result = _result_cells(half)
            pen.write(debt_caption, _("Penalties"), 8, align=Align.RIGHT, grey=DARK)
            pen.box(debt, 0.5, GREY)
            pen.write(caption, _("Final score"), 9, bold=True, align=Align.RIGHT)
            pen.box(result, 1.4)
        self._draw_claims(pen, sheet.incidents)
        signs = _("For the pair")
        draw_signatures(pen, self._signatures, (signs, _("The judge"), signs), 7.5)
        pen.write(self._scoring, scoring_in_one_line(rules, words), 8, align=Align.CENTRE)
        if sheet.match is None:
            self._draw_us_and_them(pen, sheet)

    def _draw_us_and_them(self, pen: Pen, sheet: Sheet) -> None:
        labels = pgettext("on a scoresheet", "Us"), pgettext("on a scoresheet", "Them")
        if not self._head.name:
            pen.underline(self._round, 0.5, GREY)
        for half, label in zip(self._pairs, labels, strict=True):
            word, line = half.inset(2).columns(text_width(label, 14, True), 0, gap=2)
            pen.write(word, label, 14, bold=True)
            pen.underline(line, 0.4, FAINT)
        self._name_tally(pen, sheet, labels)

    def _draw_names(self, pen: Pen, sheet: Sheet) -> None:
        pen.write(self._round, sheet.round, 10.5)
        pen.write(self._table, str(sheet.table or ""), 24, bold=True, align=Align.CENTRE)
        pen.write(self._match, str(sheet.match), 16, align=Align.CENTRE)
        for (number, text), party in zip(self._names, sheet.parties, strict=True):
            pen.write(number, party.number, 16, bold=True, align=Align.CENTRE)
            if party.players:
                text, players = text.rows(0, text.height * 0.42)
                pen.write(players, party.players, 9)
            pen.write(text, party.title, 13, bold=True)
        if self._style_for(sheet.rules) is not SheetStyle.CROSS:
            label = _("Pair {number}")
            self._name_tally(pen, sheet, [label.format(number=p.number) for p in sheet.parties])

    def _name_tally(self, pen: Pen, sheet: Sheet, labels: Sequence[str]) -> None:
        style = self._style_for(sheet.rules)
        if style is SheetStyle.COMB:
            tallies.name_combs(pen, self._tally, sheet.rules, sheet.score, labels)
        elif style is SheetStyle.ROWS:
            tallies.name_rows(pen, self._tally, sheet.rules, sheet.hands, labels)

    def _draw_claims(self, pen: Pen, lines: Sequence[str]) -> None:
        pen.box(self._claims, 0.5, GREY)
        caption, room = self._claims.inset(1.5, 0.5).rows(3.4, 0)
        pen.write(caption, _("Renúncias and offences (hand, against whom, ruling)"), 7.5, grey=DARK)
        places = room.rows(*[0] * max(len(lines), int(room.height / 4.7)))
        for place, line in zip(places, lines, strict=False):
            pen.write(place, line, 9)
        for place in [] if lines else places[:-1]:
            pen.underline(place, 0.4, FAINT)

    def _draw_result(self, pen: Pen, score: Score) -> None:
        for side, half in zip(SIDES, self._results, strict=True):
            _debt_caption, debt, _caption, result = _result_cells(half)
            if owed := sum(min(each[side], 0) for each in score.sets):
                pen.write(debt, tallies.signed(owed), 13, align=Align.CENTRE)
            if score.finished:
                final = (score.sets_won if len(score.sets) > 1 else score.totals)[side]
                pen.write(result.inset(1), tallies.signed(final), 20, bold=True, align=Align.CENTRE)

    def _style_for(self, rules: Rules) -> SheetStyle:
        return SheetStyle.ROWS if rules.match.by_points else self._style


def _result_cells(half: Area) -> list[Area]:
    return half.columns(min(half.width * 0.2, 14), half.width * 0.16, 0, half.width * 0.27, gap=1.5)
