"""Makes the PDF of any document in the registry."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import choices, dotted
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.pages import Letterhead, Progress, render, unwatched
from sueca_torneio.reports.print_request import MOST_COPIES, PER_PAGE, PrintRequest
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.progress import event_dates


def make_pdf(
    snapshot: Snapshot,
    request: PrintRequest,
    history: Callable[[], Sequence[HistoryLine]] = tuple,
    progress: Progress = unwatched,
) -> bytes:
    """Returns the PDF that `request` asks for. `history` is called only if the document shows it.

    Refuses an absurd number, a stage that is not planned, and a document with nothing in it yet.
    """
    check_numbers(request.per_page, request.copies, request.count)
    planned = len(snapshot.regulation.stages)
    known = {None, *range(1, planned + 1), *(stage.number for stage in snapshot.all_stages)}
    if request.stage not in known:
        sentence = _("There is no stage {stage}; the regulation has {count}.")
        raise Refusal(sentence.format(stage=request.stage, count=planned))
    job = PrintJob(snapshot, request, letterhead_of(snapshot), history)
    pages = resolve_name(f"{__package__}.{request.document.function}")(job)
    return render(request.document.label, job.head, pages, progress)


def check_numbers(per_page: int, copies: int | None, count: int | None) -> None:
    """Refuses a number of sheets to a page, of copies or of things that cannot be printed."""
    if per_page not in PER_PAGE:
        raise Refusal(_("A page takes {counts} sheets.").format(counts=choices(PER_PAGE)))
    for number, most in ((copies, MOST_COPIES), (count, MAX_PAIRS)):
        if number is not None and not 1 <= number <= most:
            sentence = _("{number} cannot be printed; ask for 1 to {most}.")
            raise Refusal(sentence.format(number=number, most=most))


def letterhead_of(snapshot: Snapshot) -> Letterhead:
    """Returns the tournament's name, dates, place, organiser, logo and sponsors."""
    event, pictures = snapshot.event, list(snapshot.ledger.all(Picture))
    return Letterhead(
        event.name,
        dotted(event_dates(snapshot), event.place, event.organiser),
        next((each.png for each in pictures if each.use is PictureUse.LOGO), None),
        tuple(each.png for each in pictures if each.use is PictureUse.SPONSOR),
    )
