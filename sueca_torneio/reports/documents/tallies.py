"""The part of a scoresheet on which the score is kept: crosses, a comb, or a row for each hand."""

from collections.abc import Iterator, Sequence

from sueca_torneio.game.plays import SIDES, SetScore
from sueca_torneio.game.rules import Rules, Tie
from sueca_torneio.game.score import Score
from sueca_torneio.language import _
from sueca_torneio.reports.pdf.pen import BLACK, DARK, FAINT, GREY, TINT, Area, Pen
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.match.cross import DOT_RADIUS, Figure, Ink, capacity, comb, crosses
from sueca_torneio.views.match.hands import HandLine
from sueca_torneio.views.regulation.words import capitalised, local_words

GUTTER = 4.0  # between the two pairs' halves of the sheet

_LARGEST_UNIT = 36.0
_MOST_DRAWN = 100  # marks: a typed total can be anything
_TEETH_TO_A_LINE = 25
_MOST_OPEN_ROWS = 40
_ROW_HEIGHT = 4.6
_BLOCK_WIDTH = 42.0


def draw_crosses(pen: Pen, area: Area, rules: Rules, words: Words, score: Score) -> None:
    """Draws each pair's crosses for each set, with the marks of `score` filled in."""
    several = rules.match.most_sets > 1
    for index, band in _set_bands(area, rules, score):
        marks, peaks = _marks(score, index)
        for side, half in zip(SIDES, band.columns(0, 0, gap=GUTTER), strict=True):
            pen.box(half, 0.6)
            room = half.inset(2, min(2, half.height / 12))
            if several:
                room, total = room.columns(0, 14, gap=2)
                _draw_set_total(pen, total, words, index, _written(score, index, side))
            count = max(capacity(rules.match), marks[side], peaks[side])
            across = _best_across(count, room)
            _draw_figure(pen, room, crosses(count, marks[side], peaks[side], across))


def draw_combs(pen: Pen, area: Area, rules: Rules, words: Words, score: Score) -> None:
    """Draws a comb for each set, with the marks of `score` filled in."""
    for index, band in _set_bands(area, rules, score):
        pen.box(band, 0.6)
        marks, peaks = _marks(score, index)
        room = _comb_columns(band)[1]
        if rules.match.most_sets > 1:
            room, totals = room.columns(0, 14, gap=2)
            caption, *boxes = totals.inset(0, max(0, totals.height / 2 - 12)).rows(3, 0, 0)
            pen.write(caption, _set_name(words, index), 7, align=Align.CENTRE, grey=DARK)
            for side, box in zip(SIDES, boxes, strict=True):
                pen.box(box, 0.5, GREY)
                pen.write(box, _written(score, index, side), 13, bold=True, align=Align.CENTRE)
        count = max(capacity(rules.match), *marks, *peaks)
        lines = -(-count // _TEETH_TO_A_LINE)
        teeth = -(-count // lines)
        for line, place in enumerate(room.rows(*[0] * lines)):
            here = min(teeth, count - line * teeth)
            won, most = (_on_line(each, line * teeth, here) for each in (marks, peaks))
            _draw_figure(pen, place, comb(here, won, most))


def name_combs(pen: Pen, area: Area, rules: Rules, score: Score, labels: Sequence[str]) -> None:
    """Writes beside each comb whose are its upper teeth and whose its lower."""
    for _index, band in _set_bands(area, rules, score):
        margin = _comb_columns(band)[0]
        places = margin.inset(0, max(0, margin.height / 2 - 16)).rows(0, 0)
        for place, label in zip(places, labels, strict=True):
            pen.write(place, label, 10, bold=True)


def draw_rows(pen: Pen, area: Area, rules: Rules, words: Words, hands: Sequence[HandLine]) -> None:
    """Draws a row for each hand that the match may take, with `hands` filled in."""
    local = local_words(words)
    second = _("Total") if rules.match.by_points else capitalised(local.marks)
    count = _row_count(rules, hands)
    blocks = _blocks(area, count)
    each = -(-count // len(blocks))
    for index, block in enumerate(blocks):
        heads, *rows = block.rows(8, *[0] * each)
        pen.box(heads, 0, fill=TINT)
        captions = (capitalised(local.hand), *(_("Points"), second) * 2)
        for cell, caption in zip(_cells(heads.rows(0, 0)[1]), captions, strict=True):
            pen.write(cell.inset(0.4, 0), caption, 7, align=Align.CENTRE, grey=DARK)
        for number, row in enumerate(rows, index * each):
            values = _hand_cells(rules, hands[number]) if number < len(hands) else [str(number + 1)]
            for cell, value in zip(_cells(row), values, strict=False):
                pen.write(cell.inset(0.5, 0), value, min(11, row.height * 1.7), align=Align.CENTRE)
            pen.line(row.x, row.y, row.right, row.y, 0.4, GREY)
        for place, cell in enumerate(_cells(block)[:-1]):
            style = (0.4, FAINT) if place % 2 else (0.8, BLACK)
            pen.line(cell.right, cell.y + place % 2 * 4, cell.right, cell.bottom, *style)
        pen.box(block, 0.8)


def name_rows(
    pen: Pen, area: Area, rules: Rules, hands: Sequence[HandLine], labels: Sequence[str]
) -> None:
    """Writes over the rows which columns are each pair's."""
    for block in _blocks(area, _row_count(rules, hands)):
        halves = block.rows(4.6)[0].columns(_number_width(block), 0, 0)[1:]
        for half, label in zip(halves, labels, strict=True):
            pen.write(half.inset(0.6, 0.2), label, 8.5, bold=True, align=Align.CENTRE)


def signed(number: int) -> str:
    """Writes a number with a true minus sign, which is harder to miss than a hyphen."""
    return str(number).replace("-", "−")


def _set_bands(area: Area, rules: Rules, score: Score) -> Iterator[tuple[int, Area]]:
    return enumerate(area.rows(*[0] * max(rules.match.most_sets, len(score.sets))))


def _comb_columns(band: Area) -> list[Area]:
    return band.inset(2, min(1.5, band.height / 12)).columns(band.width * 0.14, 0, gap=1)


def _marks(score: Score, index: int) -> tuple[SetScore, SetScore]:
    marks, peaks = (
        _on_line(each[index], 0, _MOST_DRAWN) if index < len(each) else (0, 0)
        for each in (score.sets, score.peaks)
    )
    return marks, peaks


def _on_line(marks: SetScore, before: int, room: int) -> SetScore:
    first, second = (max(0, min(each - before, room)) for each in marks)
    return first, second


def _written(score: Score, index: int, side: int) -> str:
    return signed(score.sets[index][side]) if index < len(score.sets) else ""


def _set_name(words: Words, index: int) -> str:
    return f"{capitalised(local_words(words).set)} {index + 1}"


def _draw_set_total(pen: Pen, area: Area, words: Words, index: int, total: str) -> None:
    area = area.inset(0, max(0, area.height / 2 - 7))
    caption, box = area.rows(area.height * 0.28, 0)
    pen.write(caption, _set_name(words, index), 7, align=Align.CENTRE, grey=DARK)
    pen.box(box, 0.5, GREY)
    pen.write(box, total, 14, bold=True, align=Align.CENTRE)


def _best_across(marks: int, area: Area) -> int:
    """Returns how many crosses go in a row, for even rows and crosses as large as can be."""
    count = -(-marks // 4)
    options = (-(-count // rows) for rows in range(1, count + 1))
    return max(options, key=lambda across: _unit(crosses(marks, per_row=across), area))


def _unit(figure: Figure, area: Area) -> float:
    return min(area.width / figure.width, area.height / figure.height, _LARGEST_UNIT)


def _draw_figure(pen: Pen, area: Area, figure: Figure) -> None:
    unit = _unit(figure, area)
    left = area.x + (area.width - figure.width * unit) / 2
    top = area.y + (area.height - figure.height * unit) / 2
    for x, y, ink in figure.dots:
        fill = {Ink.EMPTY: None, Ink.WON: BLACK, Ink.LOST: FAINT}[ink]
        ring = GREY if ink is Ink.EMPTY else BLACK
        pen.dot(left + x * unit, top + y * unit, DOT_RADIUS * unit, ring, fill)
    for x1, y1, x2, y2 in figure.strokes:
        weight = max(0.5, unit * 0.055)
        pen.line(left + x1 * unit, top + y1 * unit, left + x2 * unit, top + y2 * unit, weight)


def _row_count(rules: Rules, hands: Sequence[HandLine]) -> int:
    """Returns how many hands the longest match can take, within reason, with some for a tie."""
    match = rules.match
    if match.hands:
        voids = not match.by_points and match.tie is Tie.VOID
        return max(match.hands + voids + 2 * rules.needs_winner, len(hands))
    longest = 2 * -(-match.target // match.marks[0]) * match.most_sets
    return max(min(longest, _MOST_OPEN_ROWS), len(hands))


def _blocks(area: Area, count: int) -> list[Area]:
    to_a_block = max(int((area.height - 8) / _ROW_HEIGHT), 1)
    return area.columns(*[0] * min(-(-count // to_a_block), int(area.width / _BLOCK_WIDTH)), gap=2)


def _number_width(block: Area) -> float:
    return min(block.width * 0.17, 14)


def _cells(row: Area) -> list[Area]:
    return row.columns(_number_width(row), 0, 0, 0, 0)


def _hand_cells(rules: Rules, hand: HandLine) -> list[str]:
    cells = [str(hand.number or "")]
    for side in SIDES:
        cells.append(str(hand.points[side]) if hand.points else "")
        if rules.match.by_points:
            cells.append(signed(hand.step.after[side]))
        else:
            cells.append(signed(hand.step.gain[side]) if hand.step.gain[side] else "")
    return cells
