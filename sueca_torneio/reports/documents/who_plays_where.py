"""The wall's list of who plays where: by table, and then each pair once, by name."""

from collections.abc import Iterator, Sequence

from sueca_torneio.language import _
from sueca_torneio.language.text import fold
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.pages import Page
from sueca_torneio.reports.pdf.posters import Poster, poster_pages
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.records import CONSOLATION, PairNumber
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.match.description import MatchDescription, describe_match
from sueca_torneio.views.results.fixtures import by_table, round_heading
from sueca_torneio.views.situation.pairs import Situations
from sueca_torneio.views.situation.words import Kind, queue_label


def lists(job: PrintJob) -> Iterator[Page]:
    """Lists the matches that are due, or those of the round asked for, and then their pairs."""
    snapshot, situations = job.snapshot, Situations(job.snapshot)
    if job.request.round is None:
        states, rows = job.to_play(), _pairs_now(job, situations)
    else:
        states = by_table(job.within(job.stages()[0].matches))
        rows = _pairs_in_round(job, situations)
    matches = [describe_match(snapshot, state) for state in states if not state.is_bye]
    when = _when(snapshot, matches)
    columns = (
        Column(_("No."), Align.CENTRE),
        Column(_("Pair"), grows=True),
        Column(_("Table"), Align.CENTRE),
        Column(_("Opponents"), grows=True),
    )
    by_name = DataTable(names.dotted(when, _("In alphabetical order")), columns, tuple(rows))
    posters = _by_table(situations, when, matches), Poster(by_name, 2, badges=[0], minor=[3])
    return poster_pages(posters, _("Who plays where"), bool(job.head.sponsors))


def _when(snapshot: Snapshot, matches: Sequence[MatchDescription]) -> str:
    if len({match.heading for match in matches}) == 1:
        return matches[0].heading
    rounds = sorted({(each.state.match.stage, each.state.match.round) for each in matches})
    titles = (
        names.stage_title(snapshot, stage)
        if stage == CONSOLATION
        else round_heading(snapshot.stage(stage), number)
        for stage, number in rounds
    )
    return names.dotted(*[*dict.fromkeys(titles)][:3])


def _by_table(situations: Situations, when: str, matches: Sequence[MatchDescription]) -> Poster:
    columns = (
        Column(_("Table"), Align.CENTRE),
        *(Column(_("No."), Align.CENTRE), Column(_("Pair"), grows=True)),
        *(Column(_("No."), Align.CENTRE), Column(_("Opponents"), grows=True)),
        Column(_("Match"), Align.CENTRE),
    )
    mixed = len({match.heading for match in matches}) > 1
    rows = tuple(
        Row(
            (
                _seat(situations, match),
                *(cell for side in match.sides for cell in (side.pair, side.title)),
                f"{match.state.id}\n{match.in_stage}" if mixed else match.state.id,
            )
        )
        for match in matches
    )
    queued = any(match.state.id in situations.queue for match in matches)
    notes = [_("Matches with no table are called as tables come free, in this order.")] * queued
    table = DataTable(names.dotted(when, _("By table")), columns, rows, tuple(notes))
    return Poster(table, 0, badges=[1, 3], minor=[5])


def _seat(situations: Situations, match: MatchDescription) -> str:
    """Returns a match's table, or else its place in the queue, or why it has neither."""
    if position := situations.queue.get(match.state.id):
        return queue_label(position)
    return str(match.state.table or match.note or "–")


def _pairs_now(job: PrintJob, situations: Situations) -> Iterator[Row]:
    """Yields every pair that may still play, with its situation."""
    asked = {pair for stage in job.stages() for n in job.groups(stage) for pair in stage.groups[n]}
    for each in situations.alphabetical():
        if each.in_play and each.pair.id in asked:
            opponents = each.opponents.label if each.opponents else ""
            shown = "" if each.kind is Kind.RESTING else opponents
            yield Row((each.pair.id, each.pair.title, each.brief, shown))


def _pairs_in_round(job: PrintJob, situations: Situations) -> Iterator[Row]:
    """Yields every pair that has a match or a bye in the round asked for."""
    snapshot, stage = job.snapshot, job.stages()[0]
    states: dict[PairNumber, MatchState] = {}
    for state in job.within(stage.states):
        if state.status is not Status.VOID:
            states.update(dict.fromkeys(state.pairs, state))
        elif Vacancy.NOBODY in state.sides and state.pairs:
            states.setdefault(state.pairs[0], state)
    for pair in sorted(states, key=lambda pair: fold(snapshot.pair_in(states[pair], pair).title)):
        match = describe_match(snapshot, states[pair])
        other = match.sides[match.state.side_of(pair).other]
        bye = Vacancy.NOBODY in match.state.sides
        cells = (other.title, "") if bye else (_seat(situations, match), other.label)
        yield Row((pair, snapshot.pair_in(match.state, pair).title, *cells))
