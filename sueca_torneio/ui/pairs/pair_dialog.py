"""Everything about one pair, for entering it or changing it. Only here are contacts shown."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import clean
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.theme import px
from sueca_torneio.ui.pairs.club_field import ClubField
from sueca_torneio.views.regulation.words import club_caption


class PairDialog(Dialog):
    """A form with all of a pair's details, which it hands to `use`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        confirm: str,
        snapshot: Snapshot,
        given: Application,
        use: Callable[[Application], object],
    ) -> None:
        super().__init__(parent, title, confirm, width=620)
        self._given, self._use = given, use
        self._form = form = Form()
        self._player1 = form.add(_("Player 1"), text_field(given.player1))
        self._player2 = form.add(_("Player 2"), text_field(given.player2))
        self._name = form.add(_("Pair's name"), text_field(given.name))
        self._club = form.add(
            club_caption(snapshot.regulation.words), ClubField(snapshot, given.club)
        )
        self._reserve = form.add(_("Reserve"), text_field(given.reserve))
        self._phone = form.add(_("Telephone"), text_field(given.phone))
        self._email = form.add(_("Email"), text_field(given.email))
        self._notes = QPlainTextEdit(tabChangesFocus=True)
        self._notes.setPlainText(given.notes)
        self._notes.setFixedHeight(px(64))
        private = _("The telephone, email and notes are never printed or shown in public.")
        form.add(_("Notes"), self._notes, hint=private)
        members = [(0, _("Neither player")), (1, _("One player")), (2, _("Both players"))]
        self._members = form.add(_("Members"), Choice(members, given.members))
        form.show_row(self._members, snapshot.registration.member_fee_cents is not None)
        self._paid = form.add("", checkbox(_("The fee is paid"), given.paid))
        self.add(form)
        self._player1.setFocus()

    def submit(self) -> None:
        """Hands the details on, unless a player's name is missing."""
        for field in (self._player1, self._player2):
            with self._form.errors_under(field):
                if not clean(field.text()):
                    raise Refusal(_("Give the player's name."))
        respelled = self._club.text() != self._given.club and self._given.club
        application = replace(
            self._given,
            player1=self._player1.text(),
            player2=self._player2.text(),
            name=self._name.text(),
            club=self._club.text() if respelled else self._club.value(),
            reserve=self._reserve.text(),
            phone=self._phone.text(),
            email=self._email.text(),
            notes=self._notes.toPlainText(),
            members=self._members.value(),
            paid=self._paid.isChecked(),
        )
        self._use(application)
