"""What is pinned up for the players: tables, calendars, standings and the final ranking."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from operator import itemgetter

from reportlab.platypus import Flowable

from sueca_torneio.game.plays import Side
from sueca_torneio.language import Refusal, _
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.data_tables import tabulate, tabulate_groups
from sueca_torneio.reports.pdf.flow import Drawing, heading
from sueca_torneio.reports.pdf.pages import Page, body_area
from sueca_torneio.reports.pdf.pen import DARK, TINT, Area, Pen
from sueca_torneio.tournament.matches import MatchState, Vacancy
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import Placing
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.results.fixtures import (
    by_table,
    matches_table,
    round_heading,
    where_by_pair,
)
from sueca_torneio.views.results.standings import (
    LARGEST_CROSS_TABLE,
    cross_table,
    podiums,
    ranking_table,
    stage_tables,
)

_WIDEST_UPRIGHT = 10  # pairs in a cross-table
_MOST_ON_ONE_PAGE = 24  # rows, in the two lists of who plays where


def who_plays_where(job: PrintJob) -> list[Page]:
    """Lists the matches to be played by table, and then the pairs in alphabetical order."""
    snapshot = job.snapshot
    if job.request.round is None:
        states = job.to_play()
    else:
        states = by_table(job.within(job.stages()[0].matches))
    rounds = sorted({(state.match.stage, state.match.round) for state in states})
    when = names.dotted(*(round_heading(snapshot.stage(stage), n) for stage, n in rounds[:3]))
    playing = [state for state in states if not state.is_bye]
    resting = [
        state
        for stage in snapshot.stages
        for state in job.within(stage.states)
        if (stage.number, state.match.round) in rounds
        if Vacancy.NOBODY in state.sides and state.pairs
    ]
    first = _by_table(snapshot, names.dotted(when, _("By table")), playing, resting)
    second = _by_pair(snapshot, names.dotted(when, _("In alphabetical order")), playing + resting)
    lists = [tabulate(first, 12, shaded=0), tabulate(second, 11, shaded=2)]
    if len(first.rows) + len(second.rows) <= _MOST_ON_ONE_PAGE:
        lists = [lists[0] + lists[1]]
    return [Page(each, _("Who plays where"), sponsored=True) for each in lists]


def calendar(job: PrintJob) -> Iterator[Page]:
    """Lists every match of each group, round by round, with its date and its result."""
    tables = (table for stage in job.stages() for table in _calendars(job, stage))
    flowables = chain.from_iterable(tabulate(table, 9.5) for table in tables)
    yield Page(flowables, _("Calendar and results"), sponsored=True)


def cross_tables(job: PrintJob) -> Iterator[Page]:
    """Shows each pair against each other in its group. Refuses if no group is small enough."""
    tables = [
        _with_room_to_write(table)
        for stage in job.stages()
        for group in job.groups(stage)
        if (table := cross_table(job.snapshot, stage.number, group))
    ]
    if not tables:
        sentence = _("Only groups of up to {most} pairs have a cross-table; print the standings.")
        raise Refusal(sentence.format(most=LARGEST_CROSS_TABLE))
    most = max(len(table.rows) for table in tables)
    landscape = most > _WIDEST_UPRIGHT
    area = body_area(landscape, bool(job.head.sponsors))
    size = min(10, (area.height - 10) / (most + 1) / 0.68)
    grids = (tabulate(table, size, width=area.width, ruled=True) for table in tables)
    yield Page(chain.from_iterable(grids), _("Cross-tables"), landscape, sponsored=True)


def standings(job: PrintJob) -> Iterator[Page]:
    """Gives the standings, from the last stage back.

    Of a finished tournament the final ranking comes first, and stands for its brackets.
    """
    ranked = job.snapshot.finished and job.request.stage is job.request.group is None
    if ranked:
        yield from ranking(job)
    flowables: list[Flowable] = []
    for stage in reversed(job.stages()):
        if stage.plan.has_standings or not ranked:
            tables = dict(zip(stage.groups, stage_tables(job.snapshot, stage.number), strict=True))
            flowables += tabulate_groups([tables[group] for group in job.groups(stage)])
    if flowables:
        yield Page(flowables, _("Standings"), sponsored=True)


def ranking(job: PrintJob) -> Iterator[Page]:
    """Shows the podiums, and the final ranking with its prizes. Refuses until play is over."""
    if not job.snapshot.finished:
        raise Refusal(_("The tournament is not finished yet; until it is, print the standings."))
    flowables: list[Flowable] = []
    for title, placings in podiums(job.snapshot):
        if placings:
            flowables += [heading(title)] if title else []
            flowables.append(Drawing(40, partial(_draw_podium, job.snapshot, placings)))
    flowables += tabulate(replace(ranking_table(job.snapshot), title=""))
    yield Page(flowables, _("Final ranking"), sponsored=True)


def _by_table(
    snapshot: Snapshot, title: str, states: Sequence[MatchState], resting: Sequence[MatchState]
) -> DataTable:
    columns = (
        Column(_("Table"), Align.CENTRE),
        Column(_("Pair"), grows=True),
        Column(_("Opponents"), grows=True),
        Column(_("Match"), Align.CENTRE),
    )
    rows = tuple(
        Row(
            (
                state.table or "–",
                names.side_label(snapshot, state, Side.FIRST),
                names.side_label(snapshot, state, Side.SECOND),
                state.id,
            )
        )
        for state in states
    )
    notes = []
    if not all(state.table for state in states):
        notes.append(_("Matches with no table are called as tables come free, in this order."))
    if resting:
        pairs = ", ".join(str(pair) for pair in sorted(state.pairs[0] for state in resting))
        notes.append(_("Pairs that do not play in this round: {pairs}.").format(pairs=pairs))
    return DataTable(title, columns, rows, tuple(notes))


def _by_pair(snapshot: Snapshot, title: str, states: Sequence[MatchState]) -> DataTable:
    """Lists the pairs by name, with each one's number kept away from its table's."""
    whole, kept = where_by_pair(snapshot, states), itemgetter(1, 0, 2, 3)
    return DataTable(title, kept(whole.columns), tuple(Row(kept(row.cells)) for row in whole.rows))


def _calendars(job: PrintJob, stage: Stage) -> Iterator[DataTable]:
    """Makes a table for each group, with a line between its rounds."""
    snapshot, stage_title = job.snapshot, names.stage_title(job.snapshot, stage.number)
    parts: dict[tuple[int, int], list[MatchState]] = {}
    for state in job.within(stage.states):
        parts.setdefault((state.match.group, state.match.round), []).append(state)
    listed = {state.id for state in stage.matches}
    for group in job.groups(stage):
        rows: list[Row] = []
        title = names.dotted(stage_title, names.group_title(stage, group))
        columns = matches_table(snapshot, title, ()).columns
        for number in range(1, stage.rounds_drawn + 1):
            states = parts.get((group, number), [])
            own = matches_table(snapshot, title, (s for s in states if s.id in listed)).rows
            own = tuple(_in_round(row, stage, number, group) for row in own)
            own += tuple(_rests(snapshot, stage, states, own))
            rows += (*own[:-1], *(replace(row, line_below=True) for row in own[-1:]))
        if rows:
            yield DataTable(title, columns, (*rows[:-1], replace(rows[-1], line_below=False)))


def _in_round(row: Row, stage: Stage, number: int, group: int) -> Row:
    """Puts the round's date in a match's row, in place of the group, which the title names."""
    match, where, *others = row.cells
    where = str(where).removeprefix(names.group_title(stage, group) + names.DOT)
    note = stage.notes.get(number)
    starts = f"{note.starts:%d/%m %H:%M}" if note and note.starts else ""
    return replace(row, cells=(match, names.dotted(where, starts), *others))


def _rests(
    snapshot: Snapshot, stage: Stage, states: Sequence[MatchState], rows: Sequence[Row]
) -> Iterator[Row]:
    for state in states if rows and stage.plan.all_play_all else ():
        if Vacancy.NOBODY in state.sides and state.pairs:
            label = names.pair_label(snapshot, state.pairs[0])
            rest = names.side_title(snapshot, state, state.side_of(state.pairs[0]).other)
            yield Row((None, rows[0].cells[1], None, label, rest, ""), muted=True)


def _with_room_to_write(table: DataTable) -> DataTable:
    """Pads the heads of the results' columns, which are otherwise as narrow as a pair's number."""
    columns = (
        replace(each, heading=each.heading.center(len(each.heading) + 12), help="")
        if each.heading.isdigit()
        else each
        for each in table.columns
    )
    return replace(table, columns=tuple(columns))


def _draw_podium(snapshot: Snapshot, placings: Sequence[Placing], pen: Pen, area: Area) -> None:
    places = sorted({placing.place for placing in placings})
    order = [*places[1:2], places[0], *places[2:]]
    steps = area.inset((3 - len(order)) * area.width / 6, 0).columns(*[0] * len(order), gap=3)
    for place, step in zip(order, steps, strict=True):
        pairs = [snapshot.pairs[each.pair] for each in placings if each.place == place]
        above, block = step.rows(0, 24 - 5 * place, gap=1)
        pen.box(block, 0.9, fill=TINT)
        pen.write(block, names.place_label(place), 30 - 4 * place, bold=True, align=Align.CENTRE)
        room = above.rows(0, min(above.height, 13 * len(pairs)))[1]
        for pair, line in zip(pairs, room.rows(*[0] * len(pairs)), strict=True):
            if pair.name:
                line, players = line.rows(0, line.height * 0.42)
                pen.write(players, pair.players, 9, align=Align.CENTRE, grey=DARK)
            pen.write(line, pair.title, 16 - place, bold=True, align=Align.CENTRE)
