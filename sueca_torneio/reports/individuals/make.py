"""Makes the PDF of any document for individuals."""

from collections.abc import Callable, Iterator, Sequence
from pkgutil import resolve_name

from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.reports.documents.make import check_numbers, letterhead_of
from sueca_torneio.reports.individuals import sheets, wall
from sueca_torneio.reports.individuals.job import PaperJob
from sueca_torneio.reports.individuals.request import PaperRequest
from sueca_torneio.reports.pdf.pages import Page, Progress, render, unwatched


def make_pdf(
    snapshot: IndividualsSnapshot,
    request: PaperRequest,
    history: Callable[[], Sequence[HistoryLine]] = tuple,
    progress: Progress = unwatched,
) -> bytes:
    """Returns the PDF that `request` asks for. Refuses a document with nothing in it yet."""
    check_numbers(request.per_page, request.copies, request.count)
    job = PaperJob(snapshot, request, letterhead_of(snapshot.as_pairs), history)
    pages = resolve_name(f"{__package__}.{request.document.function}")(job)
    return render(request.document.label, job.head, pages, progress)


def round_papers(job: PaperJob) -> Iterator[Page]:
    """Gives who sits where, the scoresheets, and last the standings so far."""
    yield from wall.who_sits_where(job)
    yield from sheets.named(job)
    if any(match.finished for match in job.snapshot.matches.values()):
        yield from wall.standings(job)
