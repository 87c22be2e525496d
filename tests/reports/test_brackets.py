from contextlib import closing

import pypdfium2
import pytest
from reportlab.lib.units import mm

from sueca_torneio.reports.pdf.pages import body_area
from tests.named_pairs import named_pairs
from tests.reports.reading import misplaced, pages_of, printed
from tests.tournaments import Tournament


def ink_of(pdf):
    """The first page's body; and each text with its left, top and right, in millimetres."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        text, (width, height) = document[0].get_textpage(), document[0].get_size()
        rects = [text.get_rect(index) for index in range(text.count_rects())]
        return body_area(width > height), [
            (text.get_text_bounded(*r), r[0] / mm, (height - r[3]) / mm, r[2] / mm) for r in rects
        ]


@pytest.mark.parametrize("count", [5, 11, 16, 29])
def test_a_knockout_fills_one_page_with_whole_names_under_the_right_headings(count):
    tournament = Tournament(named_pairs(count)).finish(at_once=True)
    pdf = printed(tournament, "bracket")
    (page,) = pages_of(pdf)
    assert all(pair.title in page for pair in tournament.snapshot.playing)
    assert misplaced(pdf) == []

    body, texts = ink_of(pdf)
    captions = {int(t.split()[1]): (x, y) for t, x, y, _right in texts if t.startswith("Match ")}
    heads = [(x + right) / 2 for _t, x, y, right in texts if body.y < y < body.y + 5]
    rounds = tournament.snapshot.stage(1).by_round.values()
    pitch = heads[1] - heads[0]
    for head, states in zip(heads, rounds, strict=True):
        assert all(head - pitch / 2 < captions[state.id][0] < head for state in states)
    assert heads[0] - body.x == pytest.approx(body.right - heads[-1], abs=1)
    assert heads[0] - body.x < pitch / 2
    inside = [y for _t, _x, y, _right in texts if body.y < y < body.bottom]
    assert max(inside) > body.y + 0.8 * body.height


def test_a_double_knockout_on_paper_says_where_the_losers_go():
    tournament = Tournament(4, '[[stage]]\nkind = "double_knockout"').draw()
    winners, losers = pages_of(printed(tournament, "bracket"))
    assert winners.count("Loser → match 4") == 2
    assert "Match 4 Loser of match 1 Loser of match 2" in losers


def test_many_byes_before_a_second_draw_run_over_pages_and_none_is_lost():
    pdf = printed(Tournament(130, "[[stage]]\nredraw = true").draw(), "bracket")
    assert sum(page.count("Equipa") for page in pages_of(pdf)) == 130
    assert misplaced(pdf) == []
