"""The dialogs about one player."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from sueca_torneio.individuals.operations import players
from sueca_torneio.language import _
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.views.individuals.names import player_label
from sueca_torneio.views.individuals.progress import player_situation
from sueca_torneio.views.individuals.standings import against_neighbour, player_rounds
from sueca_torneio.views.regulation.words import club_caption


class PlayerDialog(Dialog):
    """Edits a player's name and details."""

    def __init__(self, parent: QWidget, session: IndividualsSession, number: int) -> None:
        snapshot = session.snapshot
        super().__init__(parent, _("Player {number}").format(number=number), _("Save"))
        self._session, self._number = session, number
        now, self._form = players.application_of(snapshot, number), Form()
        form, club = self._form, club_caption(snapshot.regulation.shared.words)
        self._name = form.add(_("Name"), text_field(now.name))
        self._club = form.add(club, text_field(now.club))
        self._phone = form.add(_("Telephone"), text_field(now.phone))
        self._email = form.add(_("Email"), text_field(now.email))
        self._notes = form.add(_("Notes"), text_field(now.notes, longest=MAX_NOTE))
        self._member = form.add("", checkbox(_("Member"), now.member))
        form.show_row(self._member, snapshot.registration.member_fee_cents is not None)
        self.add(form)

    def submit(self) -> None:
        """Saves the details."""
        with self._form.errors_under(self._name):
            edited = replace(
                players.application_of(self._session.snapshot, self._number),
                name=self._name.text(),
                club=self._club.text(),
                phone=self._phone.text(),
                email=self._email.text(),
                notes=self._notes.text(),
                member=self._member.isChecked(),
            )
            self._session.do(players.edit, self._number, edited)


class PlayerPage(Dialog):
    """Shows where a player is, why they are in their place, and each of their rounds."""

    def __init__(self, parent: QWidget, session: IndividualsSession, number: int) -> None:
        snapshot = session.snapshot
        super().__init__(parent, player_label(snapshot, number), width=1200, height=420)
        rounds = DataTableView(_("The player's rounds"))
        rounds.show_table(player_rounds(snapshot, number))
        rounds.opened.connect(self.reject)
        rounds.opened.connect(session.match_wanted)
        situation = paragraph(player_situation(snapshot, number), Style.HEADING)
        self.add(situation, paragraph(against_neighbour(snapshot, number)), (rounds, 1))
