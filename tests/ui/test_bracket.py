import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtTest import QTest

from sueca_torneio.ui.hall.projector.slides import Subject, slides_of
from sueca_torneio.ui.kit.theme import Colour, apply_theme
from sueca_torneio.ui.session import Page
from sueca_torneio.ui.tournament.bracket_view import BracketView
from sueca_torneio.views.results.bracket import trees
from tests.named_pairs import named_pairs
from tests.tournaments import Tournament

SINGLE, DOUBLE = "[[stage]]\nthird_place = true", '[[stage]]\nkind = "double_knockout"'


@pytest.fixture
def painted(monkeypatch):
    """Repaints a widget, and gives each text that Qt drew with the size of its type."""
    texts, draw = [], QPainter.drawText

    def note(painter, *arguments):
        texts.append((arguments[-1], painter.font().pixelSize()))
        return draw(painter, *arguments)

    def painted(widget):
        texts.clear()
        widget.grab()
        return list(texts)

    monkeypatch.setattr(QPainter, "drawText", note)
    return painted


def picked_out(canvas):
    """The match and pair of each half of a box that is painted in the colour of a path."""
    image = canvas.grab().toImage()
    return {
        (box.match, slot.pair)
        for outline, box in canvas.outlines()
        for slot, share in zip(box.slots, (0.25, 0.75), strict=True)
        for point in [outline.topLeft() + QPointF(3.5, share * outline.height())]
        if image.pixelColor(point.toPoint()) == QColor(Colour.SELECTED)
    }


def path_of(snapshot, pair):
    return {(state.id, pair) for state in snapshot.matches if pair in state.pairs}


def in_sight(view, match):
    return view.canvas.visibleRegion().contains(view.canvas.centre_of(match).toPoint())


@pytest.mark.parametrize(("count", "rules"), [(11, SINGLE), (16, SINGLE), (16, DOUBLE)])
def test_up_to_16_pairs_fit_the_window_with_whole_names(start, saved, painted, count, rules):
    driver = start(saved(named_pairs(count), rules).finish(at_once=True).close())
    standings = driver.go(Page.STANDINGS)
    standings.view.setCurrentIndex(1)
    for page, view in ((Page.STANDINGS, standings.bracket), (Page.DRAW, None)):
        screen = driver.go(page)
        view = view or screen.findChild(BracketView)
        for tab in range(view.tabs.count()):
            view.tabs.setCurrentIndex(tab)
            driver.settle()
            assert driver.window.size().toTuple() == (1366, 768)
            assert view.canvas.visibleRegion().boundingRect() == view.canvas.rect()
            texts = painted(view.canvas)
            whole = " ".join(text for text, _size in texts)
            slots = [slot for _outline, box in view.canvas.outlines() for slot in box.slots]
            assert slots and all(slot.title in whole for slot in slots)
            assert "…" not in whole
            assert min(size for text, size in texts if "/" in text) >= 9


def test_a_pairs_path_is_picked_out_by_pointing_clicking_or_with_the_keys(start, saved):
    driver = start(saved(11, SINGLE).draw().play_round().play_round().close())
    view = driver.go(Page.STANDINGS).bracket
    canvas, snapshot = view.canvas, driver.snapshot
    first, second = snapshot.match(1).pairs
    outline = next(outline for outline, box in canvas.outlines() if box.match == 1)
    badge = outline.topLeft().toPoint() + QPoint(16, 10)

    QTest.mouseMove(canvas, badge)
    assert picked_out(canvas) == path_of(snapshot, first)
    QTest.mouseMove(canvas, QPoint(2, 2))
    assert picked_out(canvas) == set()

    driver.click_at(canvas, badge)
    QTest.mouseMove(canvas, QPoint(2, 2))
    assert (picked_out(canvas), view.pair.value()) == (path_of(snapshot, first), first)

    canvas.setFocus()
    driver.press("Down")
    driver.press("Space")
    assert picked_out(canvas) == path_of(snapshot, second)
    driver.press("Space")
    assert picked_out(canvas) == set()


def test_a_pair_that_is_typed_in_is_found_in_the_losers_bracket(start, saved):
    driver = start(saved(40, DOUBLE).draw().play_round(at_once=True).close())
    view = driver.go(Page.STANDINGS).bracket
    lost = [state for state in driver.snapshot.matches if state.entries][-1]
    (waits,) = (s for s in driver.snapshot.matches if lost.loser in s.pairs and not s.entries)
    driver.fill("Follow a pair", f"{lost.loser}\n")
    assert view.tabs.tabText(view.tabs.currentIndex()) == "Losers' bracket"
    assert in_sight(view, waits.id)
    assert picked_out(view.canvas) == {(waits.id, lost.loser)}


def test_of_412_pairs_only_those_in_sight_are_painted_and_early_rounds_fold_away(qtbot, painted):
    apply_theme()
    qtbot.addWidget(view := BracketView())
    view.resize(1164, 620)
    view.show()
    view.show_trees(trees(Tournament(412).draw().snapshot, 1))
    assert len([*view.canvas.outlines()]) == 411
    assert 10 < sum(text.startswith("Equipa") for text, _size in painted(view)) < 50
    view.start.setCurrentIndex(view.start.findText("From: Round of 16"))
    assert [in_sight(view, box.match) for _outline, box in view.canvas.outlines()] == [True] * 15


@pytest.mark.parametrize("rules", [SINGLE, DOUBLE])
@pytest.mark.parametrize("count", [2, 11, 29])
def test_the_projectors_bracket_always_has_the_matches_being_played(count, rules):
    def shown():
        slides = slides_of(tournament.snapshot, Subject.BRACKET)
        assert all(slide.drawing.rows < 5 for slide in slides)
        return {place.box.match for slide in slides for _column, place in slide.drawing.places()}

    tournament = Tournament(count, rules).draw()
    while due := tournament.snapshot.due:
        assert {state.id for state in due} <= shown()
        tournament.play_round(at_once=True)
    assert tournament.snapshot.matches[-1].id in shown()
