"""Makes the PDF that an order asks for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import choices
from sueca_torneio.reports import forms, handouts, rulebook, scope, scoresheets, wall
from sueca_torneio.reports.brackets import blank_tree, bracket_pages
from sueca_torneio.reports.final_report import final_report
from sueca_torneio.reports.orders import MOST_COPIES, PER_PAGE, Document, Order, document_title
from sueca_torneio.reports.pages import Letterhead, Page, Progress, letterhead_of, render, unwatched
from sueca_torneio.tournament.history import HistoryLine
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.regulation import Regulation
from sueca_torneio.tournament.snapshot import Snapshot

_USUAL_BRACKET = 16
_MOST_SHEETS = 20_000


def make_pdf(
    snapshot: Snapshot,
    order: Order,
    history: Sequence[HistoryLine] = (),
    progress: Progress = unwatched,
) -> bytes:
    """Only the final report reads `history`."""
    _check(order)
    head = letterhead_of(snapshot)
    pages = _pages(snapshot, head, order, history)
    return render(document_title(order.document), head, pages, progress)


def make_blank_sheets(
    regulation: Regulation, order: Order, progress: Progress = unwatched
) -> bytes:
    """For somebody who has no tournament."""
    _check(order)
    pages = scoresheets.blank_pages(Letterhead(), regulation.rules(), regulation.words, order)
    return render(document_title(Document.BLANK), Letterhead(), pages, progress)


def _check(order: Order) -> None:
    if order.per_page not in PER_PAGE:
        raise Refusal(_("A page takes {counts} sheets.").format(counts=choices(PER_PAGE)))
    for number, most in ((order.copies, MOST_COPIES), (order.count, MAX_PAIRS)):
        if number is not None and not 1 <= number <= most:
            sentence = _("{number} cannot be printed; ask for 1 to {most}.")
            raise Refusal(sentence.format(number=number, most=most))


def _pages(
    snapshot: Snapshot, head: Letterhead, order: Order, history: Sequence[HistoryLine]
) -> Iterable[Page]:
    words, rules = snapshot.regulation.words, scope.rules_of(snapshot, order)
    makers: dict[Document, Callable[[], Iterable[Page]]] = {
        Document.ROUND: lambda: _round(snapshot, head, order),
        Document.SCORESHEETS: lambda: _named_sheets(snapshot, head, order),
        Document.BLANK: lambda: scoresheets.blank_pages(head, rules, words, order),
        Document.PLAYED: lambda: _filled_sheets(snapshot, head, order),
        Document.TABLES: lambda: wall.who_plays_where(snapshot, order),
        Document.STANDINGS: lambda: wall.standings(snapshot, order),
        Document.BRACKET: lambda: wall.bracket(snapshot, order),
        Document.CALENDAR: lambda: wall.calendar(snapshot, order),
        Document.CROSS_TABLES: lambda: wall.cross_tables(snapshot, order),
        Document.RANKING: lambda: wall.ranking(snapshot),
        Document.BLANK_BRACKET: lambda: _blank_bracket(snapshot, order),
        Document.ENTRIES: lambda: forms.entry_list(snapshot),
        Document.ENTRY_FORM: lambda: forms.entry_forms(head, snapshot.registration, order),
        Document.TABLE_NUMBERS: lambda: handouts.table_numbers(snapshot, head, order),
        Document.PAIR_CARDS: lambda: handouts.pair_cards(snapshot, head, order),
        Document.RULES_CARD: lambda: rulebook.rules_card(rules, words, order),
        Document.RENUNCIA_FORM: lambda: forms.renuncia_forms(head, rules, words, order),
        Document.DIPLOMAS: lambda: handouts.diplomas(snapshot, head, order),
        Document.REGULATION: lambda: rulebook.regulation(snapshot),
        Document.REPORT: lambda: final_report(snapshot, history),
    }
    return makers[order.document]()


def _named_sheets(snapshot: Snapshot, head: Letterhead, order: Order) -> Iterable[Page]:
    states = scope.to_play(snapshot, order)
    if len(states) * (order.copies or 1) > _MOST_SHEETS:
        sentence = _("That is more than {most} sheets; ask for fewer copies.")
        raise Refusal(sentence.format(most=_MOST_SHEETS))
    sheets = (scoresheets.named_sheet(snapshot, state) for state in states)
    return scoresheets.sheet_pages(head, snapshot.regulation.words, sheets, order)


def _filled_sheets(snapshot: Snapshot, head: Letterhead, order: Order) -> Iterable[Page]:
    sheets = (scoresheets.filled_sheet(snapshot, state) for state in scope.played(snapshot, order))
    return scoresheets.sheet_pages(head, snapshot.regulation.words, sheets, order)


def _blank_bracket(snapshot: Snapshot, order: Order) -> Iterable[Page]:
    places = order.count or len(snapshot.playing) or _USUAL_BRACKET
    return bracket_pages(_("Bracket"), [blank_tree(places)])


def _round(snapshot: Snapshot, head: Letterhead, order: Order) -> list[Page]:
    """Who plays where, the scoresheets, and last the bracket or the standings so far."""
    pages = [*wall.who_plays_where(snapshot, order), *_named_sheets(snapshot, head, order)]
    stage = snapshot.stage_of(scope.to_play(snapshot, order)[0])
    order = replace(order, stage=stage.number)
    if stage.plan.kind.is_bracket:
        pages += wall.bracket(snapshot, order, len(pages) + 1)
    elif any(state.status is Status.FINISHED and not state.is_bye for state in stage.matches):
        pages += wall.standings(snapshot, order)
    return pages
