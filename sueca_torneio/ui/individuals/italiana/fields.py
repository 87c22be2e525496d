"""The fields in which a hand, or a sheet's totals, are typed in a few keys."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLayout, QLineEdit, QWidget

from sueca_torneio.game.cards import Suit, cards_of
from sueca_torneio.game.rules import Pack
from sueca_torneio.individuals.italiana import Bid, TypedTotals
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.language import Refusal, _
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, row
from sueca_torneio.ui.kit.panels import Collapsible
from sueca_torneio.ui.kit.text import ElidedLabel, label
from sueca_torneio.views.match.cards import card_name, suit_name

ALONE = -1  # the "seat" of nobody's partner, whose key is 0
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class SeatChoice(Choice[int | None]):
    """A list of a table's players. A seat's number chooses it and goes on, and so does Enter."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__([(None, "")])
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setProperty("large", True)
        self.activated.connect(self._picked)

    def offer(self, names: Sequence[str], *, alone: bool = False) -> None:
        """Offers the players, in seat order, and perhaps nobody."""
        self._names = dict(enumerate(names)) | ({ALONE: _("Alone")} if alone else {})
        seats = ((seat, f"{seat + 1} · {name}") for seat, name in self._names.items())
        self.set_options([(None, ""), *seats])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal():
            seat = int(event.text()) - 1
            self.set_value(seat if seat in self._names else None)
            self._picked()
        elif event.key() in _ENTER:
            self._picked()
        else:
            blocked = self.blockSignals(True)  # or an arrow would go on, as a click does
            super().keyPressEvent(event)
            self.blockSignals(blocked)
            self.changed.emit()

    def _picked(self) -> None:
        if self.value() is not None:
            self.entered.emit()


class _Figure(QLineEdit):
    """A field for a number. Enter goes on only once it has one, and never presses a button."""

    entered = Signal()

    def __init__(self, longest: int) -> None:
        super().__init__(maxLength=longest)
        self.setProperty("large", True)

    def value(self) -> int:
        typed = self.text().strip().replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]+", typed):
            self.setFocus()
            sentence = (
                _("“{text}” is not a number; use digits.") if typed else _("Fill in: {field}.")
            )
            raise Refusal(sentence.format(text=typed, field=self.accessibleName()))
        return int(typed)

    def take_focus(self) -> None:
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER:
            super().keyPressEvent(event)
        elif self.text().strip():
            self.entered.emit()


class HandFields(QWidget):
    """The bidder, the bid, the partner and the points; folded away, the trumps and the card."""

    edited = Signal()
    completed = Signal()

    def __init__(self, *beside: QWidget) -> None:
        super().__init__()
        self.bidder, self.partner = SeatChoice(), SeatChoice()
        self.bid, self.points = _Figure(3), _Figure(3)
        self.trumps: Choice[Suit | None] = Choice()
        self.called: Choice[str] = Choice()
        usual = row(
            (_captioned(_("Bidder"), self.bidder), 3),
            (_captioned(_("Bid"), self.bid), 1),
            (_captioned(_("Partner"), self.partner), 3),
            (_captioned(_("Points made"), self.points), 1),
            *(column(STRETCH, each) for each in beside),
        )
        rare = _captioned(_("Trumps"), self.trumps), _captioned(_("Called card"), self.called)
        self._folded = Collapsible(row(*rare, STRETCH), title=_("Trumps and called card"))
        self.setLayout(column(usual, self._folded, gap=4))
        self.bidder.entered.connect(self.bid.take_focus)
        self.bid.entered.connect(self.partner.setFocus)
        self.partner.entered.connect(self.points.take_focus)
        self.points.entered.connect(self.completed)
        for choice in (self.bidder, self.partner, self.trumps, self.called):
            choice.changed.connect(self.edited)
        for figure in (self.bid, self.points):
            figure.textEdited.connect(self.edited)

    def prepare(self, names: Sequence[str], pack: Pack) -> None:
        """Offers a table's players and the pack's cards, keeping what is chosen."""
        self.bidder.offer(names)
        self.partner.offer(names, alone=True)
        self.trumps.set_options([(None, ""), *((suit, suit_name(suit, pack)) for suit in Suit)])
        cards = ((str(card), card_name(card, pack)) for card in cards_of(pack))
        self.called.set_options([("", ""), *cards])

    def show_bid(self, bid: Bid | None) -> None:
        """Fills the fields with a hand, or empties them."""
        self.bid.setText(str(bid.bid) if bid else "")
        self.points.setText(str(bid.points) if bid else "")
        self.bidder.set_value(bid.bidder if bid else None)
        self.partner.set_value((ALONE if bid.partner is None else bid.partner) if bid else None)
        self.trumps.set_value(bid.trumps if bid else None)
        self.called.set_value(bid.called if bid else "")
        if bid and (bid.trumps or bid.called):
            self._folded.unfold()

    def is_whole(self) -> bool:
        """Whether all four of the usual fields have something."""
        chosen = None not in (self.bidder.value(), self.partner.value())
        return chosen and self.bid.text().isdecimal() and self.points.text().isdecimal()

    def play(self) -> Bid:
        """Returns the hand. Refuses, and goes to, the first field that is empty or no number."""
        bidder, bid = _seat(self.bidder), self.bid.value()
        partner, points = _seat(self.partner), self.points.value()
        particulars = self.trumps.value(), self.called.value()
        return Bid(bidder, bid, None if partner == ALONE else partner, points, *particulars)


class TotalsFields(QWidget):
    """A total for each seat, under the player's name. Enter goes from one to the next."""

    completed = Signal()

    def __init__(self) -> None:
        super().__init__()
        seats = range(Game.ITALIANA.full_table)
        self._names, self._totals = [ElidedLabel() for _ in seats], [_Figure(10) for _ in seats]
        self._cells = [boxed(column(self._names[n], self._totals[n], gap=2)) for n in seats]
        self._seats = 0
        self.setLayout(row(*((cell, 1) for cell in self._cells), gap=6))
        for seat, total in enumerate(self._totals):
            total.entered.connect(partial(self._go_on, seat + 1))

    def prepare(self, names: Sequence[str], totals: Sequence[int] = ()) -> None:
        """Shows a field for each name, with any totals that are given."""
        self._seats = len(names)
        for seat, cell in enumerate(self._cells):
            cell.setVisible(seat < len(names))
        for seat, name in enumerate(names):
            self._names[seat].setText(name)
            self._totals[seat].setAccessibleName(name or _("Total"))
            self._totals[seat].setText(str(totals[seat]) if totals else "")

    def take_focus(self) -> None:
        """Puts the keyboard in the first total."""
        self._totals[0].take_focus()

    def play(self) -> TypedTotals:
        """Returns the totals. Refuses, and goes to, the first that is empty or no number."""
        return TypedTotals(tuple(total.value() for total in self._totals[: self._seats]))

    def _go_on(self, seat: int) -> None:
        if seat < self._seats:
            self._totals[seat].take_focus()
        else:
            self.completed.emit()


def _captioned(caption: str, field: QWidget) -> QLayout:
    field.setAccessibleName(caption)
    return column(label(caption), field, gap=2)


def _seat(choice: SeatChoice) -> int:
    if (seat := choice.value()) is None:
        choice.setFocus()
        raise Refusal(_("Fill in: {field}.").format(field=choice.accessibleName()))
    return seat
