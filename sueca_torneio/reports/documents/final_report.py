"""The final report (ata): what was drawn, played, claimed and corrected, with room to sign."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from reportlab.platypus import Flowable, KeepTogether, Spacer

from sueca_torneio.game.claims import kept_deal
from sueca_torneio.game.plays import Claim
from sueca_torneio.game.replay import replay
from sueca_torneio.language import _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.data_tables import tabulate, tabulate_groups
from sueca_torneio.reports.pdf.flow import heading, paragraph, signatures
from sueca_torneio.reports.pdf.pages import Page
from sueca_torneio.tournament.records import Draw, Substitution
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row, cell_text
from sueca_torneio.views.history.pairs import describe_substitution, draw_method, history_table
from sueca_torneio.views.match.cards import seat_names, tricks_table
from sueca_torneio.views.match.hands import Incident, incidents
from sueca_torneio.views.pair_list import pair_list
from sueca_torneio.views.regulation.rules_text import scoring_in_one_line
from sueca_torneio.views.results.fixtures import matches_table
from sueca_torneio.views.results.standings import ranking_table, stage_tables

_SIZE = 9


def final_report(job: PrintJob) -> Iterator[Page]:
    """Writes the final report, which is called provisional until the tournament is finished."""
    title = _("Final report") if job.snapshot.finished else _("Provisional report")
    yield Page(_contents(job.snapshot, job.history()), title)


def _contents(snapshot: Snapshot, history: Sequence[HistoryLine]) -> Iterator[Flowable]:
    yield from map(paragraph, _opening(snapshot))
    if snapshot.finished:
        yield from tabulate(ranking_table(snapshot), _SIZE)
    else:
        yield from _section(pair_list(snapshot))
    yield from _section(_draws(snapshot), sentences=True)
    for stage in snapshot.stages:
        title = names.dotted(_("Results"), names.stage_title(snapshot, stage.number))
        yield from _section(matches_table(snapshot, title, stage.matches))
        if not stage.plan.has_tree:
            tables = [
                replace(table, title=names.dotted(_("Standings"), table.title))
                for table in stage_tables(snapshot, stage.number)
            ]
            yield from tabulate_groups(tables, _SIZE)
    claims = list(incidents(snapshot, snapshot.matches))
    yield from _section(_incidents(snapshot, claims), sentences=True)
    for claim in claims:
        yield from _kept_tricks(snapshot, claim)
    yield from _section(_departures(snapshot), sentences=True)
    yield from _section(_corrections(snapshot, history), sentences=True)
    closing = _("This report was drawn up from the tournament's record, and is signed below.")
    signed = signatures(_("For the organisers"), _("The judge"), _("For the pairs"))
    yield KeepTogether([Spacer(0, 14), paragraph(closing), signed])


def _section(table: DataTable, *, sentences: bool = False) -> Iterator[Flowable]:
    if table.rows:
        yield from tabulate(table, _SIZE - sentences / 2, sentences=sentences)
    else:
        yield heading(table.title, _SIZE + 2)
        yield paragraph(_("Nothing to record."), _SIZE)


def _opening(snapshot: Snapshot) -> Iterator[str]:
    event, regulation = snapshot.event, snapshot.regulation
    for caption, value in (
        (_("Tournament"), event.name),
        (_("Date"), cell_text(event.date)),
        (_("Venue"), event.place),
        (_("Organiser"), event.organiser),
        (_("Pairs entered"), str(len(snapshot.admitted))),
        (_("Format"), " → ".join(map(names.kind_title, regulation.stages))),
        (_("Scoring"), scoring_in_one_line(regulation.rules(), regulation.words)),
    ):
        if value:
            yield f"{caption}: {value}"


def _draws(snapshot: Snapshot) -> DataTable:
    rows = tuple(
        Row(
            (
                names.draw_title(snapshot, each.stage, each.round),
                draw_method(each.method, each.seed),
            )
        )
        for each in snapshot.ledger.all(Draw)
    )
    columns = Column(_("Stage"), grows=True), Column(_("How it was drawn"), grows=True)
    return DataTable(_("Draws made"), columns, rows)


def _incidents(snapshot: Snapshot, listed: Iterable[Incident]) -> DataTable:
    columns = (
        Column(_("Match"), Align.CENTRE),
        Column(_("Hand"), Align.CENTRE),
        Column(_("Pair accused"), grows=True),
        Column(_("What"), grows=True),
        Column(_("Effect"), grows=True),
        Column(_("Judge")),
    )
    rows = tuple(
        Row(
            (
                each.state.id,
                each.hand,
                names.side_label(snapshot, each.state, each.play.against),
                names.dotted(each.what, each.details),
                each.effect,
                each.judge,
            )
        )
        for each in listed
    )
    return DataTable(_("Claims and offences"), columns, rows)


def _kept_tricks(snapshot: Snapshot, claim: Incident) -> Iterator[Flowable]:
    if not isinstance(claim.play, Claim) or not claim.play.cards:
        return
    pack = claim.state.rules.cards.pack
    title = _("Tricks of the claim in match {match}").format(match=claim.state.id)
    if (deal := kept_deal(claim.play, pack)) is None:
        # The regulation's pack was changed afterwards: the cards are given as they were kept.
        yield heading(title, _SIZE + 2)
        yield paragraph(" / ".join(claim.play.cards.splitlines()), _SIZE)
        return
    table = tricks_table(deal, replay(deal, pack), seat_names(snapshot, claim.state), pack)
    yield from tabulate(replace(table, title=names.dotted(title, table.title)), _SIZE)


def _departures(snapshot: Snapshot) -> DataTable:
    changes = [
        *(
            (pair, names.dotted(names.pair_status(snapshot, snapshot.pairs[pair]), each.reason))
            for pair, each in snapshot.withdrawals.items()
        ),
        *(
            (each.pair, describe_substitution(snapshot, each))
            for each in snapshot.ledger.all(Substitution)
        ),
    ]
    rows = tuple(Row((names.pair_label(snapshot, pair), what)) for pair, what in changes)
    columns = Column(_("Pair"), grows=True), Column(_("What"), grows=True)
    return DataTable(_("Withdrawals and substitutions"), columns, rows)


def _corrections(snapshot: Snapshot, history: Sequence[HistoryLine]) -> DataTable:
    """Lists the corrections since the first draw, even a discarded one.

    Before that, nothing was at stake.
    """
    drawn = [line.id for line in history if line.action in (Action.DRAW, Action.DISCARD_DRAFT)]
    first = min(drawn, default=float("inf"))
    lines = [line for line in history if line.id >= first and line.action.is_correction]
    table = history_table(snapshot, sorted(lines, key=lambda line: line.id))
    return replace(table, title=_("Corrections and decisions"))
