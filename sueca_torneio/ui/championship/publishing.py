"""Printing, exporting and sharing a championship."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.championship.records import Subject
from sueca_torneio.language import _
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.ui.championship.session import ChampionshipSession
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.files import choose_destination
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.ui.printing.preview import preview_pdf
from sueca_torneio.ui.sharing.dialog import Edition, ShareDialog
from sueca_torneio.views.championship import rankings
from sueca_torneio.views.sharing.championship import summary_post, whole_post


def print_rankings(
    parent: QWidget, session: ChampionshipSession, only: Subject | None = None
) -> None:
    """Shows the PDF of the rankings, or of `only` one, to be printed or saved."""
    from sueca_torneio.reports.championship import make_pdf

    preview_pdf(parent, session.name, partial(make_pdf, session.snapshot, only=only))


def export(parent: QWidget, session: ChampionshipSession) -> None:
    """Asks where, and saves the whole workbook there."""
    from sueca_torneio.reports.championship import make_workbook

    kind = _("Excel workbook")
    if path := choose_destination(parent, _("Export to Excel"), kind, session.name, ".xlsx"):
        with showing_problems(parent):
            make = partial(make_workbook, session.snapshot, session.desk.history())
            if content := run_job(parent, _("Exporting…"), make):
                save_whole(path, content)
                session.done.emit(_("Saved: {file}").format(file=path), False)


def share(parent: QWidget, session: ChampionshipSession) -> None:
    """Opens the dialog that shares the top of every ranking, or the whole of one."""
    from sueca_torneio.web.public.championship import championship_page

    snapshot = session.snapshot
    page = partial(championship_page, snapshot)
    with showing_problems(parent):
        editions = [Edition(_("The top of each ranking"), partial(summary_post, snapshot), page)]
        editions += (
            Edition(
                rankings.ranking_title(each, snapshot.words),
                partial(whole_post, snapshot, each),
                page,
            )
            for each in rankings.published(snapshot)
        )
        ShareDialog(parent, editions).run()
