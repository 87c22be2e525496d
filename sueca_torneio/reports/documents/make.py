"""Makes the PDF that an order asks for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import choices
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.reports.documents import forms, handouts, rulebook, scope, scoresheets, wall
from sueca_torneio.reports.documents.brackets import blank_tree, bracket_pages
from sueca_torneio.reports.documents.final_report import final_report
from sueca_torneio.reports.pdf.pages import (
    Letterhead,
    Page,
    Progress,
    letterhead_of,
    render,
    unwatched,
)
from sueca_torneio.reports.print_request import (
    MOST_COPIES,
    PER_PAGE,
    Document,
    PrintRequest,
    document_title,
)
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.snapshot import Snapshot

_USUAL_BRACKET = 16
_MOST_SHEETS = 20_000


def make_pdf(
    snapshot: Snapshot,
    request: PrintRequest,
    history: Sequence[HistoryLine] = (),
    progress: Progress = unwatched,
) -> bytes:
    """Only the final report reads `history`."""
    _check(request)
    head = letterhead_of(snapshot)
    pages = _pages(snapshot, head, request, history)
    return render(document_title(request.document), head, pages, progress)


def make_blank_sheets(
    regulation: Regulation, request: PrintRequest, progress: Progress = unwatched
) -> bytes:
    """For somebody who has no tournament."""
    _check(request)
    pages = scoresheets.blank_pages(Letterhead(), regulation.rules(), regulation.words, request)
    return render(document_title(Document.BLANK), Letterhead(), pages, progress)


def _check(request: PrintRequest) -> None:
    if request.per_page not in PER_PAGE:
        raise Refusal(_("A page takes {counts} sheets.").format(counts=choices(PER_PAGE)))
    for number, most in ((request.copies, MOST_COPIES), (request.count, MAX_PAIRS)):
        if number is not None and not 1 <= number <= most:
            sentence = _("{number} cannot be printed; ask for 1 to {most}.")
            raise Refusal(sentence.format(number=number, most=most))


def _pages(
    snapshot: Snapshot, head: Letterhead, request: PrintRequest, history: Sequence[HistoryLine]
) -> Iterable[Page]:
    words, rules = snapshot.regulation.words, scope.rules_of(snapshot, request)
    makers: dict[Document, Callable[[], Iterable[Page]]] = {
        Document.ROUND: lambda: _round(snapshot, head, request),
        Document.SCORESHEETS: lambda: _named_sheets(snapshot, head, request),
        Document.BLANK: lambda: scoresheets.blank_pages(head, rules, words, request),
        Document.PLAYED: lambda: _filled_sheets(snapshot, head, request),
        Document.TABLES: lambda: wall.who_plays_where(snapshot, request),
        Document.STANDINGS: lambda: wall.standings(snapshot, request),
        Document.BRACKET: lambda: wall.bracket(snapshot, request),
        Document.CALENDAR: lambda: wall.calendar(snapshot, request),
        Document.CROSS_TABLES: lambda: wall.cross_tables(snapshot, request),
        Document.RANKING: lambda: wall.ranking(snapshot),
        Document.BLANK_BRACKET: lambda: _blank_bracket(snapshot, request),
        Document.ENTRIES: lambda: forms.pair_list(snapshot),
        Document.ENTRY_FORM: lambda: forms.registration_forms(head, snapshot.registration, request),
        Document.TABLE_NUMBERS: lambda: handouts.table_numbers(snapshot, head, request),
        Document.PAIR_CARDS: lambda: handouts.pair_cards(snapshot, head, request),
        Document.RULES_CARD: lambda: rulebook.rules_card(rules, words, request),
        Document.RENUNCIA_FORM: lambda: forms.renuncia_forms(head, rules, words, request),
        Document.DIPLOMAS: lambda: handouts.diplomas(snapshot, head, request),
        Document.REGULATION: lambda: rulebook.regulation(snapshot),
        Document.REPORT: lambda: final_report(snapshot, history),
    }
    return makers[request.document]()


def _named_sheets(snapshot: Snapshot, head: Letterhead, request: PrintRequest) -> Iterable[Page]:
    states = scope.to_play(snapshot, request)
    if len(states) * (request.copies or 1) > _MOST_SHEETS:
        sentence = _("That is more than {most} sheets; ask for fewer copies.")
        raise Refusal(sentence.format(most=_MOST_SHEETS))
    sheets = (scoresheets.named_sheet(snapshot, state) for state in states)
    return scoresheets.sheet_pages(head, snapshot.regulation.words, sheets, request)


def _filled_sheets(snapshot: Snapshot, head: Letterhead, request: PrintRequest) -> Iterable[Page]:
    sheets = (
        scoresheets.filled_sheet(snapshot, state) for state in scope.played(snapshot, request)
    )
    return scoresheets.sheet_pages(head, snapshot.regulation.words, sheets, request)


def _blank_bracket(snapshot: Snapshot, request: PrintRequest) -> Iterable[Page]:
    places = request.count or len(snapshot.playing) or _USUAL_BRACKET
    return bracket_pages(_("Bracket"), [blank_tree(places)])


def _round(snapshot: Snapshot, head: Letterhead, request: PrintRequest) -> list[Page]:
    """Who plays where, the scoresheets, and last the bracket or the standings so far."""
    pages = [*wall.who_plays_where(snapshot, request), *_named_sheets(snapshot, head, request)]
    stage = snapshot.stage_of(scope.to_play(snapshot, request)[0])
    request = replace(request, stage=stage.number)
    if stage.plan.has_tree:
        pages += wall.bracket(snapshot, request, len(pages) + 1)
    elif any(state.status is Status.FINISHED and not state.is_bye for state in stage.matches):
        pages += wall.standings(snapshot, request)
    return pages
