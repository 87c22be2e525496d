"""The Print screen of an event for individuals, with its choices and its workbook."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.individuals.regulation import MAX_PLAYERS
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import _
from sueca_torneio.reports.individuals.request import Paper, PaperRequest, options_of, wanted_now
from sueca_torneio.reports.print_request import MOST_COPIES
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.individuals.sharing import share
from sueca_torneio.ui.kit.fields import number_field
from sueca_torneio.ui.kit.worker import Progress
from sueca_torneio.ui.printing.choice_form import ChoiceForm, short_list
from sueca_torneio.ui.printing.choices import per_page_choice, style_choice
from sueca_torneio.ui.printing.documents import DocumentsScreen
from sueca_torneio.ui.printing.exporting import WorkbookDialog
from sueca_torneio.views.individuals.names import player_label, round_title


class PaperChoices(ChoiceForm[IndividualsSnapshot, Paper, PaperRequest]):
    """The choices about a document for individuals."""

    def __init__(self) -> None:
        super().__init__()
        self._round = self.add_option("round", _("Round"), short_list())
        self._player = self.add_option("player", _("Player"), short_list())
        self._style = self.add_option("style", _("Score kept with"), style_choice())
        self._per_page = self.add_option("per_page", _("Sheets to a page"), per_page_choice())
        self._count = self.add_option("count", "", number_field(0, 0, MAX_PLAYERS))
        self._copies = self.add_option("copies", _("Copies"), number_field(1, 1, MOST_COPIES))
        self._in_sight: set[str] = set()
        self._document: Paper | None = None

    def offer(self, snapshot: IndividualsSnapshot, document: Paper) -> None:
        """Fits the choices to the document and to the state of play."""
        blocked = self.blockSignals(True)
        if document is not self._document:
            self._start_afresh(document)
        self._in_sight = self.options.keys() & options_of(document, snapshot.game)
        rounds = ((number, round_title(snapshot, number)) for number in snapshot.rounds)
        self._round.set_options([(None, _("The one in play")), *rounds])
        if "player" in self._in_sight:
            players = ((number, player_label(snapshot, number)) for number in snapshot.players)
            self._player.set_options([(None, _("Everybody")), *players])
        for name, field in self.options.items():
            self.show_row(field, name in self._in_sight)
        self.blockSignals(blocked)

    def request(self, document: Paper) -> PaperRequest:
        """Returns a request for `document`, with the choices that are in sight."""
        chosen: dict[str, Any] = {
            name: self.options[name].value() or None for name in self._in_sight
        }
        return PaperRequest(document, **chosen)

    def plain_request(self, document: Paper, match: int | None = None) -> PaperRequest:
        """Returns a request for the round in play, or for `match`, on the usual kind of sheet."""
        style, per_page = self._style.value(), self._per_page.value()
        return PaperRequest(document, match=match, style=style, per_page=per_page)

    def _start_afresh(self, document: Paper) -> None:
        self._document, diplomas = document, document is Paper.DIPLOMAS
        self._round.set_value(None)
        self._player.set_value(None)
        self._copies.setValue(1)
        self._count.setValue(0)
        self._count.setSpecialValueText(_("The podium") if diplomas else _("As in use"))
        self.set_caption(self._count, _("Down to place") if diplomas else _("Number of tables"))


class PapersScreen(DocumentsScreen[IndividualsSnapshot, Paper, PaperRequest]):
    """The documents of an event for individuals."""

    session: IndividualsSession
    choices: PaperChoices

    def __init__(self, session: IndividualsSession) -> None:
        super().__init__(session, list(Paper), PaperChoices())

    def wanted_now(self) -> Paper:
        """Returns the document that the organiser most likely wants at this point."""
        return wanted_now(self.snapshot)

    def is_offered(self, document: Paper) -> bool:
        """Keeps the treasurer's papers out of sight in an event that has no fee."""
        return self.snapshot.books.in_use or not document.needs_accounts

    def make(self, snapshot: IndividualsSnapshot, request: PaperRequest, report: Progress) -> bytes:
        """Returns a document's PDF."""
        from sueca_torneio.reports.individuals.make import make_pdf

        return make_pdf(snapshot, request, self.session.desk.history, report)

    def export_workbook(self) -> None:
        """Opens the dialog that exports to Excel."""
        PlayersExport(self.window(), self.session).run()

    def share(self) -> None:
        """Opens the Share dialog."""
        share(self, self.snapshot)

    def print_round(self) -> None:
        """Offers all the papers of the round in play, in a dialog."""
        self.preview_apart(self.choices.plain_request(Paper.ROUND))

    def print_sheet(self, match: int) -> None:
        """Offers one match's scoresheet in a dialog, filled in if the match is over."""
        over = match in self.snapshot.matches and self.snapshot.matches[match].finished
        paper = Paper.PLAYED if over else Paper.SCORESHEETS
        self.preview_apart(self.choices.plain_request(paper, match))


class PlayersExport(WorkbookDialog):
    """Exports the workbook of an event for individuals."""

    def __init__(self, parent: QWidget | None, session: IndividualsSession) -> None:
        contents = _("The workbook has the standings, rounds, hands, players and history.")
        super().__init__(parent, session, contents)

    def make(self, contacts: bool, progress: Progress) -> bytes:
        """Returns the workbook."""
        from sueca_torneio.reports.individuals.workbook import make_workbook

        desk = self._session.desk
        return make_workbook(desk.snapshot, desk.history(), contacts=contacts, progress=progress)
