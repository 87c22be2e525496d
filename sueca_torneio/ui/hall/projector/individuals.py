"""What the projector shows of an event for individuals."""

from collections.abc import Iterator
from dataclasses import replace

from sueca_torneio.desk.individuals import IndividualsDesk
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import _
from sueca_torneio.ui.hall.projector import slides
from sueca_torneio.ui.hall.projector.slides import ListSlide, PodiumSlide, Slide, Subject
from sueca_torneio.ui.hall.projector.slideshow import Deck
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.individuals import hall, standings
from sueca_torneio.views.individuals.names import player_names, round_title, whereabouts
from sueca_torneio.views.individuals.progress import situation
from sueca_torneio.views.individuals.rounds import seats_by_name


def individuals_deck(desk: IndividualsDesk) -> Deck:
    """Returns the slides of an open event for individuals."""
    makers = {
        Subject.WHERE: _where,
        Subject.SCORES: _scores,
        Subject.STANDINGS: _standings,
        Subject.PODIUM: _podium,
    }
    return Deck(
        lambda subject: list(makers[subject](desk.snapshot)),
        lambda: situation(desk.snapshot),
        tuple(makers),
        calls=desk.snapshot.game is Game.PARTNERS,
        foretold=False,
    )


def _where(snapshot: IndividualsSnapshot) -> Iterator[Slide]:
    """Yields the players before the draw, and during a round each one's table."""
    if not snapshot.rounds:
        rows = [Row((snapshot.name_of(player), player)) for player in snapshot.playing]
        yield from slides.alphabetical(_("Players"), _("Player"), _("No."), rows)
    elif snapshot.unfinished:
        table = seats_by_name(snapshot, len(snapshot.rounds))
        rows = [Row((row.cells[0], row.cells[2])) for row in table.rows]
        yield from slides.alphabetical(table.title, _("Player"), _("Table"), rows)


def _scores(snapshot: IndividualsSnapshot) -> Iterator[Slide]:
    """Yields the last round's tables; in sueca italiana, each as its players' totals."""
    if snapshot.finished or not snapshot.rounds:
        return
    if snapshot.game is Game.PARTNERS:
        yield from slides.slides_of(snapshot.as_pairs, Subject.SCORES)
        return
    number, tables = len(snapshot.rounds), []
    for match in snapshot.by_round[number]:
        if match.table or match.begun:
            heading = names.dotted(whereabouts(match), _("Finished") * match.finished)
            columns = Column(heading, grows=True), Column(_("Total"), Align.RIGHT)
            seats = zip(player_names(snapshot, match.players), hall.seat_scores(match), strict=True)
            tables.append(DataTable("", columns, tuple(map(Row, seats))))
    title = names.dotted(slides.subject_title(Subject.SCORES), round_title(snapshot, number))
    yield from (ListSlide(title, two) for two in slides.batches(tables, 2))


def _standings(snapshot: IndividualsSnapshot) -> Iterator[Slide]:
    """Yields the places with the figure that decides them, once a match has finished."""
    if any(match.finished for match in snapshot.matches.values()):
        table = (standings.ranking_table if snapshot.finished else standings.standings_table)(
            snapshot
        )
        measure = hall.first_measure(snapshot)
        columns = (
            replace(c, grows=c.grows or (n > 2 and c.heading != measure))
            for n, c in enumerate(table.columns)
        )
        yield from slides.standings_slides(table.title, replace(table, columns=tuple(columns)))


def _podium(snapshot: IndividualsSnapshot) -> Iterator[Slide]:
    return (PodiumSlide(_("Podium"), page) for page in slides.batches(hall.podium(snapshot), 4))
