"""What is pinned up for the players: tables, calendars, standings and the final ranking."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from operator import itemgetter

from sueca_torneio.game.plays import Side
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.reports.documents import scope
from sueca_torneio.reports.documents.brackets import bracket_pages
from sueca_torneio.reports.pdf.data_tables import tabulate, tabulate_groups
from sueca_torneio.reports.pdf.flow import NEW_PAGE, Strip, heading, paginate
from sueca_torneio.reports.pdf.pages import Page, body_area
from sueca_torneio.reports.pdf.pen import DARK, TINT, Area, Pen
from sueca_torneio.reports.print_request import PrintRequest
from sueca_torneio.tournament.matches import MatchState, Vacancy
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import Placing
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.results.bracket import trees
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

WIDTH = body_area().width
_WIDEST_UPRIGHT = 10  # pairs in a cross-table


def who_plays_where(snapshot: Snapshot, request: PrintRequest) -> Iterator[Page]:
    if request.round is None:
        states = scope.to_play(snapshot, request)
    else:
        states = by_table(scope.within(scope.stages_of(snapshot, request)[0].matches, request))
    rounds = sorted({(state.match.stage, state.match.round) for state in states})
    when = names.dotted(*(round_heading(snapshot.stage(stage), n) for stage, n in rounds[:3]))
    playing = [state for state in states if not state.is_bye]
    resting = [
        state
        for stage in snapshot.stages
        for state in scope.within(stage.states, request)
        if (stage.number, state.match.round) in rounds
        if Vacancy.NOBODY in state.sides and state.pairs
    ]
    first = _by_table(snapshot, names.dotted(when, _("By table")), playing, resting)
    second = _by_pair(
        snapshot, names.dotted(when, _("In alphabetical order")), [*playing, *resting]
    )
    together = len(first.rows) + len(second.rows) <= 24
    strips = chain(
        tabulate(first, WIDTH, 12, shaded=0),
        [] if together else [NEW_PAGE],
        tabulate(second, WIDTH, 11, shaded=2),
    )
    return wall_pages(snapshot, _("Who plays where"), strips)


def calendar(snapshot: Snapshot, request: PrintRequest) -> Iterator[Page]:
    strips = chain.from_iterable(
        tabulate(table, WIDTH, 9.5)
        for stage in scope.stages_of(snapshot, request)
        for table in _calendars(snapshot, stage, request)
    )
    return wall_pages(snapshot, _("Calendar and results"), strips)


def cross_tables(snapshot: Snapshot, request: PrintRequest) -> Iterator[Page]:
    tables = [
        table
        for stage in scope.stages_of(snapshot, request)
        for group in scope.groups_of(stage, request)
        if (table := cross_table(snapshot, stage.number, group))
    ]
    if not tables:
        sentence = _("Only groups of up to {most} pairs have a cross-table; print the standings.")
        raise Refusal(sentence.format(most=LARGEST_CROSS_TABLE))
    most = max(len(table.rows) for table in tables)
    landscape = most > _WIDEST_UPRIGHT
    area = body_area(landscape, _sponsored(snapshot))
    size = min(10, (area.height - 10) / (most + 1) / 0.68)
    strips = chain.from_iterable(
        tabulate(_with_room_to_write(table), area.width, size, ruled=True) for table in tables
    )
    return wall_pages(snapshot, _("Cross-tables"), strips, landscape)


def bracket(snapshot: Snapshot, request: PrintRequest, first_page: int = 1) -> list[Page]:
    pages: list[Page] = []
    for stage in scope.stages_of(snapshot, request):
        own = trees(snapshot, stage.number)
        if stage.plan.tiers and request.group is not None:
            own = [own[list(stage.groups).index(request.group)]]
        title = names.stage_title(snapshot, stage.number)
        pages += bracket_pages(title, own, first_page + len(pages))
    if not pages:
        raise Refusal(_("No knockout has been drawn, so there is no bracket; print the standings."))
    return pages


def standings(snapshot: Snapshot, request: PrintRequest) -> Iterator[Page]:
    """Of a finished tournament the final ranking comes first, and stands for its brackets."""
    ranked = snapshot.finished and request.stage is request.group is None
    if ranked:
        yield from ranking(snapshot)
    stages = (
        tabulate_groups(_chosen_tables(snapshot, stage, request), WIDTH)
        for stage in reversed(scope.stages_of(snapshot, request))
        if stage.plan.has_standings or not ranked
    )
    yield from wall_pages(snapshot, _("Standings"), chain.from_iterable(stages))


def ranking(snapshot: Snapshot) -> Iterator[Page]:
    if not snapshot.finished:
        raise Refusal(_("The tournament is not finished yet; until it is, print the standings."))
    strips: list[Strip] = []
    for title, placings in podiums(snapshot):
        if placings:
            strips += heading(title) if title else []
            strips += Strip(40, partial(_draw_podium, snapshot, placings)), Strip(5)
    table = replace(ranking_table(snapshot), title="")
    return wall_pages(snapshot, _("Final ranking"), chain(strips, tabulate(table, WIDTH, 10)))


def wall_pages(
    snapshot: Snapshot, title: str, strips: Iterable[Strip], landscape: bool = False
) -> Iterator[Page]:
    return paginate(title, strips, landscape=landscape, sponsored=_sponsored(snapshot))


def _sponsored(snapshot: Snapshot) -> bool:
    return any(picture.use is PictureUse.SPONSOR for picture in snapshot.ledger.all(Picture))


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
    """The pair's number is kept away from its table's, so that neither is taken for the other."""
    whole, kept = where_by_pair(snapshot, states), itemgetter(1, 0, 2, 3)
    return DataTable(title, kept(whole.columns), tuple(Row(kept(row.cells)) for row in whole.rows))


def _chosen_tables(snapshot: Snapshot, stage: Stage, request: PrintRequest) -> list[DataTable]:
    tables = dict(zip(stage.groups, stage_tables(snapshot, stage.number), strict=True))
    return [tables[group] for group in scope.groups_of(stage, request)]


def _calendars(snapshot: Snapshot, stage: Stage, request: PrintRequest) -> Iterator[DataTable]:
    """A table for each group, with a line between its rounds."""
    stage_title = names.stage_title(snapshot, stage.number)
    parts: dict[tuple[int, int], list[MatchState]] = {}
    for state in scope.within(stage.states, request):
        parts.setdefault((state.match.group, state.match.round), []).append(state)
    listed = {state.id for state in stage.matches}
    for group in scope.groups_of(stage, request):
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
    """The table's title names the group, so the round's cell has room for its date."""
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
