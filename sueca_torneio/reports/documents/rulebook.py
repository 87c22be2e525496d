"""The regulation in force on paper: in full, and as a one-page card for the tables."""

from collections.abc import Iterator
from functools import partial

from sueca_torneio.game.cards import POINTS
from sueca_torneio.game.rules import Pack, Rules
from sueca_torneio.language import _, ngettext
from sueca_torneio.reports.pdf.flow import (
    Strip,
    draw_strips,
    heading,
    height_of,
    paginate,
    paragraph,
    signatures,
)
from sueca_torneio.reports.pdf.pages import Page, body_area
from sueca_torneio.reports.pdf.pen import DARK, Area, Pen
from sueca_torneio.reports.print_request import PrintRequest
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.match.cards import rank_letter, rank_name
from sueca_torneio.views.regulation import rules_text
from sueca_torneio.views.regulation.full_text import describe_regulation


def regulation(snapshot: Snapshot) -> Iterator[Page]:
    strips: list[Strip] = []
    sections = describe_regulation(snapshot.regulation, snapshot.event.clauses)
    for number, (title, sentences) in enumerate(sections, 1):
        strips += heading(_("Article {number} · {title}").format(number=number, title=title), 12)
        for index, sentence in enumerate(sentences, 1):
            strips += paragraph(sentence, body_area().width, mark=f"{index}.", indent=8)
    strips.append(signatures(_("Date"), _("For the organisers")))
    return paginate(_("Regulation"), strips)


def rules_card(rules: Rules, words: Words, request: PrintRequest) -> list[Page]:
    """In the largest type that keeps it to one page."""
    size = 13.0
    while height_of(strips := list(_card(rules, words, size))) > body_area().height:
        size -= 0.25

    def draw(pen: Pen, area: Area) -> None:
        pen.stamp("rules", lambda: draw_strips(strips, pen, area))

    return [Page(draw, _("Rules at the table"))] * (request.copies or 1)


def _card(rules: Rules, words: Words, size: float) -> Iterator[Strip]:
    yield from heading(_("The cards, from the highest down"), size + 2)
    yield Strip(30, partial(_draw_ranks, rules.cards.pack))
    for title, sentences in (
        (
            _("The deal and the play"),
            rules_text.describe_deal(rules) + rules_text.describe_tricks(),
        ),
        (_("Scoring a match"), rules_text.describe_match(rules, words)),
        (_("Silence"), rules_text.describe_conduct(rules, words)),
        (_("Renúncia, and when to call the judge"), rules_text.describe_renuncia(rules, words)),
    ):
        yield from heading(title, size + 2)
        for sentence in sentences:
            yield from paragraph(sentence, body_area().width, size, mark="•", indent=4)


def _draw_ranks(pack: Pack, pen: Pen, area: Area) -> None:
    ranks = POINTS[pack]
    places = area.columns(*[0] * len(ranks), gap=3)
    for place, (rank, points) in zip(places, ranks.items(), strict=True):
        face, worth = place.rows(22, 0, gap=1)
        pen.box(face, 1.2 if points else 0.5)
        letter, name = face.inset(1, 2).rows(0, 5)
        pen.write(letter, rank_letter(rank), 26, bold=True, align=Align.CENTRE)
        if not rank.isdigit():
            pen.write(name, rank_name(rank, pack), 9, align=Align.CENTRE, grey=DARK)
        text = ngettext("{count} point", "{count} points", points).format(count=points)
        pen.write(worth, text if points else "0", 9, bold=bool(points), align=Align.CENTRE)
