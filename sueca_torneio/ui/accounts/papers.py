"""Offers one of the treasurer's papers to be printed, whatever the kind of event."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.reports.print_request import Document, PrintRequest
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.frame.session import BaseSession
from sueca_torneio.ui.kit.worker import Progress
from sueca_torneio.ui.printing.preview import preview_pdf


def shared_snapshot(session: BaseSession[Any]) -> Snapshot:
    """Returns the snapshot that has the event's letterhead, prizes and books."""
    snapshot: Snapshot | IndividualsSnapshot = session.snapshot
    return snapshot.as_pairs if isinstance(snapshot, IndividualsSnapshot) else snapshot


def show_paper(
    parent: QWidget, session: BaseSession[Any], document: Document, number: int | None = None
) -> None:
    """Previews a paper, or tells why there is nothing to print. `number` is whose it is."""
    snapshot = shared_snapshot(session)

    def make(progress: Progress) -> bytes:
        from sueca_torneio.reports.documents.make import make_pdf

        return make_pdf(snapshot, PrintRequest(document, pair=number), progress=progress)

    preview_pdf(parent, f"{document.label} - {session.name}", make)
