"""Dialogs about one hand: counting a pair's pile, and correcting what was recorded."""

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from sueca_torneio.game.cards import POINTS, Card, Suit, pile_points, scoring_ranks
from sueca_torneio.game.plays import SIDES, MarksHand, Play, PointsHand, Side
from sueca_torneio.game.rules import HAND_POINTS
from sueca_torneio.game.validation import points_hand
from sueca_torneio.language import _, ngettext
from sueca_torneio.tournament.records import Entry
from sueca_torneio.ui.kit.buttons import button, checkbox
from sueca_torneio.ui.kit.fields import Choice, Options, number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import STRETCH, row
from sueca_torneio.ui.kit.text import Style, label
from sueca_torneio.ui.match.entry_dialog import EntryDialog
from sueca_torneio.ui.match.pack import card_picture
from sueca_torneio.ui.session import Session
from sueca_torneio.views.match.cards import rank_name
from sueca_torneio.views.match.plays import describe_play
from sueca_torneio.views.regulation.words import capitalised


def _in_points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


class PileDialog(EntryDialog):
    """Records a hand from the scoring cards in one pair's pile."""

    def __init__(self, parent: QWidget, session: Session, match: int) -> None:
        super().__init__(parent, session, match, _("Count a pile"), _("Record the hand"))
        self._pack = self.state.rules.cards.pack
        form, grid = Form(), QGridLayout()
        self.side = form.add(_("Whose pile"), Options(zip(SIDES, self.titles, strict=True)))
        self._counts = {rank: QButtonGroup(self) for rank in scoring_ranks(self._pack)}
        for line, (rank, group) in enumerate(self._counts.items()):
            name = capitalised(rank_name(rank, self._pack))
            grid.addWidget(card_picture(Card(rank, Suit.SPADES), self._pack, 40), line, 0)
            grid.addWidget(label(f"{name}: {_in_points(POINTS[self._pack][rank])}"), line, 1)
            for count in range(len(Suit) + 1):
                each = button(str(count))
                each.setAccessibleName(f"{name}: {count}")
                each.setCheckable(True)
                each.setChecked(not count)
                group.addButton(each, count)
                grid.addWidget(each, line, 2 + count)
            group.idClicked.connect(self.show_effect)
        self.total = label(style=Style.TITLE)
        self.all_tricks = checkbox(_("One pair took all ten tricks"))
        self.lay_out(form, grid, row(self.total, STRETCH, self.all_tricks))
        self.side.changed.connect(self.show_effect)
        self.all_tricks.toggled.connect(self.show_effect)

    def play(self) -> Play:
        """Returns the hand that the pile adds up to."""
        ticked = self.all_tricks.isChecked()
        return points_hand(self.side.value(), self._points(), ticked, self.state.rules.match)

    def show_effect(self) -> None:
        """Shows the total and its effect, and asks about the tricks where they matter."""
        self.total.setText(_in_points(self._points()))
        self.all_tricks.setVisible(self.state.rules.match.must_ask_about_tricks(self._points()))
        super().show_effect()

    def _points(self) -> int:
        counts = {rank: group.checkedId() for rank, group in self._counts.items()}
        return pile_points(counts, self._pack)


class HandCorrectionDialog(EntryDialog):
    """Changes a recorded hand, by marks or by points, or strikes it out."""

    def __init__(self, parent: QWidget, session: Session, match: int, corrected: Entry) -> None:
        title, confirm = _("Correct the hand"), _("Correct")
        super().__init__(parent, session, match, title, confirm, corrected)
        rules, old = self.state.rules.match, corrected.play
        values = () if rules.by_points else sorted(set(rules.marks))
        by_marks = [MarksHand(side, marks) for side in SIDES for marks in values]
        words = session.snapshot.regulation.words
        options: list[tuple[MarksHand | None, str]] = [(None, _("By card points"))]
        options += [(hand, describe_play(hand, self.titles, words)) for hand in by_marks]
        self._form = Form()
        self.given = self._form.add(_("The hand"), Choice(options))
        points = old.points if isinstance(old, PointsHand) else HAND_POINTS // 2
        caption = _("Points of {pair}").format(pair=self.titles[0])
        self.points = self._form.add(caption, number_field(points, 0, HAND_POINTS))
        ticked = isinstance(old, PointsHand) and old.all_tricks
        self.all_tricks = self._form.add("", checkbox(_("One pair took all ten tricks"), ticked))
        if isinstance(old, MarksHand):
            self.given.set_value(old)
        self.lay_out(self._form)
        for signal in (self.given.changed, self.points.valueChanged, self.all_tricks.toggled):
            signal.connect(self.show_effect)

    def play(self) -> Play:
        """Returns the hand as the fields have it."""
        points, ticked = self.points.value(), self.all_tricks.isChecked()
        return self.given.value() or points_hand(Side.FIRST, points, ticked, self.state.rules.match)

    def show_effect(self) -> None:
        """Shows the effect, and only the fields that apply."""
        by_points = self.given.value() is None
        self._form.show_row(self.points, by_points)
        asks = self.state.rules.match.must_ask_about_tricks(self.points.value())
        self._form.show_row(self.all_tricks, by_points and asks)
        super().show_effect()
