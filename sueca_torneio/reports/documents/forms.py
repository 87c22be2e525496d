"""Papers that are filled in by pen: the check-in list, the entry form and the renúncia form."""

from collections.abc import Iterator, Sequence

from sueca_torneio.game.rules import Rules
from sueca_torneio.language import Refusal, _, ngettext
from sueca_torneio.reports.pdf.data_tables import tabulate
from sueca_torneio.reports.pdf.flow import draw_signatures, paginate
from sueca_torneio.reports.pdf.pages import Letterhead, Page, body_area
from sueca_torneio.reports.pdf.pen import DARK, Area, Pen
from sueca_torneio.reports.pdf.slips import (
    cut_pages,
    draw_blank,
    draw_number_box,
    draw_slip_head,
    slip_area,
)
from sueca_torneio.reports.print_request import PrintRequest
from sueca_torneio.tournament.records import FeeBasis, RegistrationTerms
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.money import money
from sueca_torneio.views.names import dotted, pair_status
from sueca_torneio.views.regulation.rules_text import renuncia_penalty
from sueca_torneio.views.regulation.words import capitalised, local_words

_TO_A_PAGE = 2


def pair_list(snapshot: Snapshot) -> Iterator[Page]:
    pairs = list(snapshot.pairs.values())
    if not pairs:
        raise Refusal(_("No pair is entered yet; enter some, or print the entry form."))
    ticks = {True: _("Yes"), False: "□"}
    charged = snapshot.registration.fee_cents or any(pair.paid for pair in pairs)
    contents: list[tuple[Column, Sequence[str | int]]] = [
        (Column(_("No."), Align.RIGHT), [pair.id for pair in pairs]),
        (Column(_("Pair"), grows=True), [pair.name for pair in pairs]),
        (Column(_("Players"), grows=True), [pair.players for pair in pairs]),
        (Column(_("Reserve"), grows=True), [pair.reserve for pair in pairs]),
        (Column(_("Club"), grows=True), [pair.club for pair in pairs]),
        (Column(_("Status")), [pair_status(snapshot, pair) for pair in pairs]),
        (Column(_("Paid"), Align.CENTRE), [ticks[p.paid] if charged else "" for p in pairs]),
        (Column(_("Present"), Align.CENTRE), [ticks[pair.checked_in] for pair in pairs]),
    ]
    columns, cells = zip(*(each for each in contents if any(each[1])), strict=True)
    count = len(snapshot.admitted)
    table = DataTable(
        ngettext("{count} pair entered", "{count} pairs entered", count).format(count=count),
        columns,
        tuple(Row(row) for row in zip(*cells, strict=True)),
    )
    return paginate(_("Entry and check-in list"), tabulate(table, body_area().width))


def registration_forms(
    head: Letterhead, terms: RegistrationTerms, request: PrintRequest
) -> Iterator[Page]:
    def draw(pen: Pen) -> None:
        top, *lines, fee, signatures, privacy = slip_area(_TO_A_PAGE).rows(
            15, *[0] * 5, 7, 13, 5, gap=1
        )
        title, number = top.columns(0, 24, gap=3)
        pen.write(draw_slip_head(pen, title, head, _("Entry form")), head.details, 9.5)
        draw_number_box(pen, number, _("No."))
        captions = (
            (_("Pair's name"), _("Club or parish")),
            (_("First player"),),
            (_("Second player"),),
            (_("Reserve (optional)"),),
            (_("Telephone (optional)"), _("Email (optional)")),
        )
        for line, own in zip(lines, captions, strict=True):
            _draw_blanks(pen, line, *own)
        pen.write(fee, dotted(_fee(terms), _("We accept the tournament's regulation.")), 9.5)
        draw_signatures(pen, signatures, (_("Date"), _("For the pair"), _("For the organisers")))
        use = _("Contacts are used only to run the tournament, and are never displayed.")
        pen.write(privacy, use, 7.5, align=Align.CENTRE, grey=DARK)

    copies = range(request.copies or _TO_A_PAGE)
    return cut_pages(copies, _TO_A_PAGE, lambda pen, _copy: pen.stamp("entry", lambda: draw(pen)))


def renuncia_forms(
    head: Letterhead, rules: Rules, words: Words, request: PrintRequest
) -> Iterator[Page]:
    local = local_words(words)

    def draw(pen: Pen) -> None:
        top, pairs, cards, note, more, ruling, penalty, signatures = slip_area(_TO_A_PAGE).rows(
            15, 0, 0, 0, 0, 10, 7, 15, gap=1
        )
        title, *boxes = top.columns(0, 20, 20, 20, gap=2)
        pen.write(draw_slip_head(pen, title, head, _("Renúncia claim")), head.details, 9.5)
        for box, caption in zip(boxes, (_("Table"), local.match, local.hand), strict=True):
            draw_number_box(pen, box, capitalised(caption))
        _draw_blanks(pen, pairs, _("Pair that claims"), _("Pair accused"))
        player, tricks = cards.columns(0, 0, gap=6)
        draw_blank(pen, player, _("Player accused"))
        _draw_blanks(pen, tricks, _("Suit not followed"), _("In trick"), _("Played in trick"))
        draw_blank(pen, note, _("What the judge saw"))
        draw_blank(pen, more, "")
        rulings = (_("There was a renúncia"), _("There was none"))
        for place, text in zip(ruling.columns(0, 0, gap=6), rulings, strict=True):
            box, caption_place = place.inset(0, 2).columns(6, 0, gap=3)
            pen.box(box, 1)
            pen.write(caption_place, text, 12, bold=True)
        pen.write(penalty, renuncia_penalty(rules, words), 9)
        draw_signatures(pen, signatures, (_("Pair that claims"), _("The judge"), _("Pair accused")))

    copies = range(request.copies or _TO_A_PAGE)
    return cut_pages(copies, _TO_A_PAGE, lambda pen, _copy: pen.stamp("claim", lambda: draw(pen)))


def _draw_blanks(pen: Pen, area: Area, *captions: str) -> None:
    for place, caption in zip(area.columns(*[0] * len(captions), gap=6), captions, strict=True):
        draw_blank(pen, place, caption)


def _fee(terms: RegistrationTerms) -> str:
    if not terms.fee_cents:
        return ""
    by_pair = terms.fee_basis is FeeBasis.PAIR
    fee = _("Fee: {fee} a pair") if by_pair else _("Fee: {fee} a player")
    text = fee.format(fee=money(terms.fee_cents))
    if terms.member_fee_cents is None:
        return text
    return _("{fee} (members: {members})").format(fee=text, members=money(terms.member_fee_cents))
