"""A diploma for each player of the pairs that are honoured."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from sueca_torneio.language import Refusal, _
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.flow import draw_signatures
from sueca_torneio.reports.pdf.pages import Letterhead, Page, draw_sponsors
from sueca_torneio.reports.pdf.pen import BLACK, DARK, GREY, TINT, WHITE, Area, Pen
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import Substitution
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.prizes import prize_caption
from sueca_torneio.views.results.standings import podiums

_MIDDLE = Align.CENTRE
_SUITS = "♠♥♣♦"
_BAND = 5.0  # the width of the frame's border
_SEAL = 14.0  # its radius


@dataclass(frozen=True, slots=True)
class Award:
    """What one diploma says."""

    player: str
    lead: str  # the line that leads from the player to the place
    place: int
    tier: str = ""


def diplomas(job: PrintJob) -> Iterator[Page]:
    """Draws diplomas for the podiums, or for the first `count` places, or for one pair.

    Refuses until the tournament is finished. A disqualified pair gets none.
    """
    snapshot, request = job.snapshot, job.request
    if not snapshot.finished:
        raise Refusal(_("Diplomas can be printed once the tournament is finished."))
    steps = [[(pair, place, tier) for place, pair in own] for tier, own in podiums(snapshot)]
    consoled = steps.pop() if snapshot.consolation else []
    chosen = [honour for step in steps for honour in step]
    honours = {honour[0]: honour for honour in chosen}
    places = {pair: honours.get(pair, (pair, place, "")) for place, pair in snapshot.ranking}
    if request.pair is not None:
        asked = snapshot.pair(request.pair).id
        own = [honour for honour in (*chosen, *consoled) if honour[0] == asked]
        chosen, consoled = own or [*filter(None, [places.get(asked)])], []
    elif request.count:
        chosen = [places[pair] for place, pair in snapshot.ranking if place <= request.count]
    barred = {pair for pair, each in snapshot.withdrawals.items() if each.disqualified}
    chosen = [honour for honour in (*chosen, *consoled) if honour[0] not in barred]
    if not chosen:
        raise Refusal(_("No pair there has a place to be honoured; see the final ranking."))
    for number, place, tier in chosen:
        for player, pair in _players(snapshot, snapshot.pairs[number]):
            award = Award(player, pair, place, tier)
            yield from [diploma_page(job.head, award)] * (request.copies or 1)


def diploma_page(head: Letterhead, award: Award) -> Page:
    """Draws one diploma."""
    return Page(partial(_draw, head, award), landscape=True, numbered=False)


def _players(snapshot: Snapshot, pair: Pair) -> Iterator[tuple[str, str]]:
    """Yields the two players and any that they replaced, each with a line on the pair."""
    team = " ".join(filter(None, (pair.name, pair.club and f"({pair.club})")))
    together = (
        _("who, with {partner}, for the pair {pair}, took")
        if pair.name
        else _("who, with {partner} {pair}, took")
        if pair.club
        else _("who, with {partner}, took")
    )
    yield pair.player1, together.format(partner=pair.player2, pair=team)
    yield pair.player2, together.format(partner=pair.player1, pair=team)
    changes = (each for each in snapshot.ledger.all(Substitution) if each.pair == pair.id)
    replaced = {each.leaving for each in changes} - {pair.record.player1, pair.record.player2}
    for player in sorted(replaced):
        line = _("who, for the pair {pair}, took").format(pair=pair.title)
        yield snapshot.players[player].name, line


def _draw(head: Letterhead, award: Award, pen: Pen, sheet: Area) -> None:
    pen.stamp(_draw_frame, sheet.inset(14))
    inside = sheet.inset(32, 24)
    emblem, event, word, awarded, name, pair, place, foot, sponsors = inside.rows(
        *(0, 11, 21, 8, 19, 10, 14, 2 * _SEAL + 2), 11 if head.sponsors else 2, gap=1
    )
    if head.logo:
        pen.picture(emblem.inset(0, 2), head.logo)
    else:
        pen.stamp(_draw_aces, emblem.inset(0, 2))
    pen.write(event, head.name, 19, bold=True, align=_MIDDLE, grey=DARK)
    pen.write(word, " ".join(_("Diploma").upper()), 50, bold=True, align=_MIDDLE)
    pen.write(awarded, _("awarded to"), 14, align=_MIDDLE, grey=DARK)
    pen.write(name, award.player, 40, bold=True, align=_MIDDLE)
    pen.underline(name.inset(20, 0), 0.6, GREY)
    pen.write(pair, award.lead, 14, align=_MIDDLE, grey=DARK)
    honour = names.dotted(prize_caption(award.place), award.tier)
    pen.write(place, honour, 30, bold=True, align=_MIDDLE)
    details, seal, signature = foot.columns(0, 2 * _SEAL, 0, gap=16)
    lines = head.details.split(names.DOT, 2)
    for line, text in zip(details.rows(0, *[6] * len(lines), 3)[1:], lines, strict=False):
        pen.write(line, text, 12, align=_MIDDLE, grey=DARK)
    _draw_seal(pen, seal, names.place_label(award.place))
    draw_signatures(pen, signature.inset(4, 2), _("For the organisers"), size=10)
    draw_sponsors(pen, sponsors, head.sponsors)


def _draw_frame(pen: Pen, outer: Area) -> None:
    """Draws a border of lozenges between two rules, with a suit in each corner."""
    pen.box(outer, 2.2, fill=TINT)
    pen.box(outer.inset(_BAND), 0.8, fill=WHITE)
    pen.box(outer.inset(_BAND + 1.4), 0.3, GREY)
    track = outer.inset(_BAND / 2)
    corners = [
        *((track.x, track.y), (track.right, track.y)),
        *((track.right, track.bottom), (track.x, track.bottom)),
    ]
    for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        steps = round((abs(next_x - x) + abs(next_y - y)) / _BAND)
        for share in (step / steps for step in range(1, steps)):
            with pen.moved(x + share * (next_x - x), y + share * (next_y - y), turn=45):
                pen.box(Area(-0.9, -0.9, 1.8, 1.8), 0, fill=DARK)
    squares = (each for band in outer.rows(12, 0, 12)[::2] for each in band.columns(12, 0, 12)[::2])
    for suit, corner in zip(_SUITS, squares, strict=True):
        pen.box(corner, 2.2, fill=WHITE)
        pen.write(corner, suit, 24, align=_MIDDLE)


def _draw_aces(pen: Pen, area: Area) -> None:
    """Draws the four aces in a fan, for an event that has no logo."""
    height = area.height * 0.78
    pivot = 3 * height
    card = Area(-height * 0.35, -pivot, height * 0.7, height)
    for suit, turn in zip(_SUITS, (22.5, 7.5, -7.5, -22.5), strict=True):
        with pen.moved(area.x + area.width / 2, area.y + pivot, turn=turn):
            pen.box(card, 0.8, fill=WHITE)
            pen.write(Area(card.x + 1.2, card.y + 1, 4, 4), "A", 9, bold=True)
            pen.write(card, suit, 34, align=_MIDDLE, grey=DARK if suit in "♥♦" else BLACK)


def _draw_seal(pen: Pen, area: Area, place: str) -> None:
    x, y = area.x + area.width / 2, area.y + area.height / 2
    side = _SEAL * 2**0.5
    for turn in range(0, 90, 10):
        with pen.moved(x, y, turn=turn):
            pen.box(Area(-side / 2, -side / 2, side, side), 0, fill=DARK)
    pen.dot(x, y, _SEAL - 3, WHITE, WHITE)
    pen.dot(x, y, _SEAL - 4, BLACK, TINT)
    pen.write(area.inset(6.5), place, 26, bold=True, align=_MIDDLE)
