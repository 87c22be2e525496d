"""Shows the badges and the poster, to be printed. Both carry the address that is in use."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.records import Judge
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.hall.phones.controller import ServerController
from sueca_torneio.ui.kit.worker import Progress
from sueca_torneio.views.judges import describe_tables
from sueca_torneio.web.addresses import judge_link
from sueca_torneio.web.judge.auth import format_code

if TYPE_CHECKING:
    from sueca_torneio.reports.pdf.pages import Page


def show_badges(parent: QWidget, snapshot: Snapshot, server: ServerController) -> None:
    link = _link(server)

    def pages() -> Iterable["Page"]:
        from sueca_torneio.reports.documents.qr_papers import Badge, badge_pages

        badges = [
            Badge(j.name, _tables(j), judge_link(link, j.code), f"{link}judge", format_code(j.code))
            for j in snapshot.ledger.all(Judge)
            if not j.revoked
        ]
        return badge_pages(snapshot.event.name, badges)

    _show(parent, _("Judges' badges"), snapshot, pages)


def show_poster(
    parent: QWidget, snapshot: Snapshot, server: ServerController, network: str
) -> None:
    link = _link(server)

    def pages() -> Iterable["Page"]:
        from sueca_torneio.reports.documents.qr_papers import poster_page

        return [poster_page(link, network)]

    _show(parent, _("Poster with the QR code"), snapshot, pages)


def _link(server: ServerController) -> str:
    if not server.running:
        raise Refusal(_("Turn the phones on first, on the hall's network: the codes lead there."))
    return server.link


def _tables(judge: Judge) -> str:
    tables = describe_tables(judge.tables)
    return _("Tables") + f": {tables}" if judge.tables else tables


def _show(
    parent: QWidget, title: str, snapshot: Snapshot, pages: Callable[[], Iterable["Page"]]
) -> None:
    from sueca_torneio.ui.printing.preview import preview_pdf

    def make(progress: Progress) -> bytes:
        from sueca_torneio.reports.documents.make import letterhead_of
        from sueca_torneio.reports.pdf.pages import render

        return render(title, letterhead_of(snapshot), pages(), progress)

    preview_pdf(parent, title, make)
