"""The treasurer's papers for individuals, which are the pairs' own with the players' books."""

from collections.abc import Iterator
from dataclasses import replace

from sueca_torneio.reports.documents import accounts as shared
from sueca_torneio.reports.individuals.job import PaperJob
from sueca_torneio.reports.pdf.pages import Page
from sueca_torneio.reports.print_request import Document, PrintRequest


def accounts(job: PaperJob) -> Iterator[Page]:
    """Writes the accounts, with room to sign."""
    return shared.accounts(job.for_pairs(Document.ACCOUNTS))


def payment_proofs(job: PaperJob) -> Iterator[Page]:
    """Draws a proof for each player who has paid, or for the one asked for."""
    request = PrintRequest(Document.PAYMENT_PROOFS, pair=job.request.player)
    return shared.payment_proofs(replace(job.for_pairs(request.document), request=request))


def prize_sheet(job: PaperJob) -> Iterator[Page]:
    """Draws the sheet on which winners sign for their prizes."""
    return shared.prize_sheet(job.for_pairs(Document.PRIZE_SHEET))
