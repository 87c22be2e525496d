"""What the projector shows, page by page. It reads the snapshot, so a draft never appears."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeVar

from sueca_torneio.language import _
from sueca_torneio.language.text import fold
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.hall.projector.bracket_slides import BracketSlide, bracket_slides
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.match.description import MatchDescription, describe_match
from sueca_torneio.views.results import standings
from sueca_torneio.views.results.fixtures import by_table
from sueca_torneio.views.situation.pairs import Situations

T = TypeVar("T")

ROWS = 9
SCORES_DOWN = 4
_MOST_FIGURES = 7  # more would leave the names no room


class Subject(Enum):
    """What a run of slides is about, in the order in which they are shown."""

    WHERE = auto()
    SCORES = auto()
    STANDINGS = auto()
    BRACKET = auto()
    PODIUM = auto()


@dataclass(frozen=True, slots=True)
class ListSlide:
    """A slide with one DataTable, or two side by side."""

    title: str
    tables: Sequence[DataTable]


@dataclass(frozen=True, slots=True)
class ScoresSlide:
    """A slide with the scores of a few matches."""

    title: str
    matches: Sequence[MatchDescription]


@dataclass(frozen=True, slots=True)
class PodiumSlide:
    """A slide with the first places."""

    title: str
    places: Sequence[tuple[int, str, str]]  # each one's place, name, and a line to go under it


Slide = ListSlide | ScoresSlide | BracketSlide | PodiumSlide


def subject_title(subject: Subject) -> str:
    """Names a subject."""
    return {
        Subject.WHERE: _("Who plays where"),
        Subject.SCORES: _("Live scores"),
        Subject.STANDINGS: _("Standings"),
        Subject.BRACKET: _("Bracket"),
        Subject.PODIUM: _("Podium"),
    }[subject]


def slides_of(snapshot: Snapshot, subject: Subject) -> list[Slide]:
    """Makes a subject's slides; none where there is nothing to say yet, or any more."""
    if not snapshot.stages:
        return list(_entered(snapshot)) if subject is Subject.WHERE else []
    makers = {
        Subject.WHERE: _where,
        Subject.SCORES: _scores,
        Subject.STANDINGS: _standings,
        Subject.BRACKET: bracket_slides,
        Subject.PODIUM: _podiums,
    }
    return list(makers[subject](snapshot))


def _entered(snapshot: Snapshot) -> Iterator[Slide]:
    rows = [Row((pair.title, pair.id)) for pair in snapshot.playing]
    yield from alphabetical(_("Pairs"), _("Pair"), _("No."), rows)


def _where(snapshot: Snapshot) -> Iterator[Slide]:
    """Yields every pair that may still play, with its table or what it waits for."""
    still_in = [each for each in Situations(snapshot).alphabetical() if each.in_play]
    rows = [Row((each.pair.title, each.table or each.headline)) for each in still_in]
    dates = {each.when for each in still_in if each.table}
    title = names.dotted(subject_title(Subject.WHERE), *(dates if len(dates) == 1 else ()))
    yield from alphabetical(title, _("Pair"), _("Table"), rows)


def alphabetical(title: str, who: str, heading: str, rows: list[Row]) -> Iterator[Slide]:
    """Yields names in order, headed `who`, each with the one cell that `heading` is about."""
    rows.sort(key=lambda row: fold(str(row.cells[0])))
    columns = Column(who, grows=True), Column(heading, Align.CENTRE)
    for page in batches(rows, 2 * ROWS):
        halves = batches(page, -(-len(page) // 2)) if len(rows) > ROWS else [page]
        yield ListSlide(title, [DataTable("", columns, tuple(half)) for half in halves])


def _scores(snapshot: Snapshot) -> Iterator[Slide]:
    """Yields the matches at the tables, and then those of the round that are over."""
    stages = () if snapshot.finished else snapshot.stages_in_play
    in_round = (state for stage in stages for state in stage.by_round.get(stage.current_round, ()))
    over = [state for state in in_round if state.status is Status.FINISHED and not state.is_bye]
    seated = by_table(state for state in snapshot.due if state.table)
    for title, states in ((subject_title(Subject.SCORES), seated), (_("Results"), over)):
        for page in batches(by_table(states), 2 * SCORES_DOWN):
            yield ScoresSlide(title, [describe_match(snapshot, state) for state in page])


def _standings(snapshot: Snapshot) -> Iterator[Slide]:
    stage = snapshot.stages[-1]
    if stage.plan.has_standings:
        as_of = standings.as_of(stage)
        titled = [
            (names.dotted(_("Standings"), names.group_title(stage, group), as_of), table)
            for group in snapshot.outcome(stage.number).standings
            for table in [standings.standings_table(snapshot, stage.number, group)]
        ]
    elif snapshot.finished:
        titled = [(_("Final ranking"), standings.ranking_table(snapshot))]
    elif not stage.plan.has_tree:
        titled = [(_("Standings"), each) for each in standings.stage_tables(snapshot, stage.number)]
    else:
        return
    for title, table in titled:
        yield from standings_slides(title, table)


def standings_slides(title: str, table: DataTable) -> Iterator[Slide]:
    """Yields a table of places, with as many of its figures as leave the names their room."""
    # After the place, the number and the name come figures, or else more words.
    figures = [n for n, column in enumerate(table.columns) if n > 2 and not column.grows]
    kept = [0, 2, *figures[:_MOST_FIGURES]]
    columns = tuple(table.columns[n] for n in kept)
    for page in batches(table.rows, ROWS):
        rows = tuple(replace(row, cells=tuple(row.cells[n] for n in kept)) for row in page)
        yield ListSlide(title, [DataTable("", columns, rows)])


def _podiums(snapshot: Snapshot) -> Iterator[Slide]:
    for title, placings in standings.podiums(snapshot):
        pairs = ((place, snapshot.pairs[pair]) for place, pair in placings)
        places = [(n, p.title, names.dotted(p.players if p.name else "", p.club)) for n, p in pairs]
        for page in batches(places, 4):
            yield PodiumSlide(names.dotted(_("Podium"), title), page)


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Cuts items into runs of at most `size`."""
    return [items[start : start + size] for start in range(0, len(items), size)]
