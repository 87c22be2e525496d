"""What the wall, the public page and the projector tell the players."""

from collections.abc import Sequence
from dataclasses import replace

from sueca_torneio.individuals.measures import ranking_order
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.sittings import ItalianaSitting, PartnersSitting, Sitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import _, pgettext
from sueca_torneio.views.data_table import (
    Align,
    Cell,
    Column,
    DataTable,
    Row,
    without_empty_columns,
)
from sueca_torneio.views.individuals.names import player_names, round_title
from sueca_torneio.views.individuals.rounds import round_table, who_rests
from sueca_torneio.views.individuals.standings import describe_measure, player_rounds
from sueca_torneio.views.regulation.words import club_heading

PODIUM = 3


def first_measure(snapshot: IndividualsSnapshot) -> str:
    """Returns the heading of the column that ranks the players."""
    return describe_measure(ranking_order(snapshot.regulation)[0], snapshot.regulation).head


def podium(snapshot: IndividualsSnapshot) -> list[tuple[int, str, str]]:
    """Returns the place, name and club of the first players; none until the event is finished."""
    return [
        (place, snapshot.name_of(player), snapshot.players[player].club)
        for place, player in snapshot.ranking
        if place <= PODIUM
    ]


def seat_scores(match: Sitting) -> Sequence[int | None]:
    """Returns what each seat has scored: in a match of several sets, the sets won."""
    if isinstance(match, ItalianaSitting) and match.begun:
        return match.score.totals
    if isinstance(match, PartnersSitting) and match.state.score.sets and match.begun:
        score = match.state.score
        return [*(score.sets_won if match.state.rules.match.most_sets > 1 else score.totals)] * 2
    return [None] * len(match.players)


def seats_by_table(snapshot: IndividualsSnapshot, number: int) -> DataTable:
    """Lays out a round's tables, keyed by match, with a column for each seat."""
    matches = snapshot.by_round[number]
    most = max(len(match.players) for match in matches)
    seats = (Column(_("Seat {seat}").format(seat=n + 1), grows=True) for n in range(most))
    rows = tuple(
        Row((match.table or _("In the queue"), *names, *[""] * (most - len(names))), match.id)
        for match in matches
        for names in [player_names(snapshot, match.players)]
    )
    sides = _("Seats 1 and 3 play against seats 2 and 4.") * (snapshot.game is Game.PARTNERS)
    notes = tuple(filter(None, (sides, who_rests(snapshot, number))))
    columns = Column(_("Table"), Align.CENTRE), *seats
    return DataTable(round_title(snapshot, number), columns, rows, notes)


def round_results(snapshot: IndividualsSnapshot, number: int) -> DataTable:
    """Lays out a round's results, without naming twice the players whose totals it gives."""
    table = round_table(snapshot, number)
    if snapshot.game is Game.ITALIANA:
        rows = (
            replace(r, cells=(*r.cells[:2], "" if r.cells[3] else r.cells[2], *r.cells[3:]))
            for r in table.rows
        )
        table = replace(table, rows=tuple(rows))
    return without_empty_columns(table)


def player_seats(snapshot: IndividualsSnapshot, player: int) -> DataTable:
    """Lays out a player's seat and figure in each round, with empty rows for those not drawn."""
    partners, played = snapshot.game is Game.PARTNERS, player_rounds(snapshot, player)
    rows = []
    for row in played.rows:
        title, _table, why_not, *_result, figure = row.cells
        where: tuple[Cell, ...] = why_not, None, None
        if row.key:
            match = snapshot.matches[row.key]
            seat = match.seat_of(player)
            where = match.table, seat + 1, snapshot.name_of(match.players[seat - 2])
        rows.append(replace(row, cells=(title, *where[: 2 + partners], figure)))
    for number in range(len(snapshot.rounds) + 1, snapshot.programme.rounds + 1):
        rows.append(Row((round_title(snapshot, number), *[None] * (3 + partners))))
    columns = (
        Column(pgettext("of individuals", "Round"), grows=not partners),
        Column(_("Table"), Align.CENTRE),
        Column(_("Seat"), Align.CENTRE),
        *[Column(_("Partner"), grows=True)] * partners,
        played.columns[-1],
    )
    return DataTable("", columns, tuple(rows))


def with_club_as_words(snapshot: IndividualsSnapshot, table: DataTable) -> DataTable:
    """Marks the clubs' column as words, which a narrow place sets under the names or leaves out."""
    club = club_heading(snapshot.regulation.shared.words)
    columns = (
        replace(each, grows=True) if each.heading == club else each for each in table.columns
    )
    return replace(table, columns=tuple(columns))
