"""A paper sheet of sueca italiana, in a few keys: the table, each player's total, Enter."""

from PySide6.QtWidgets import QFrame

from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.sittings import ItalianaSitting
from sueca_torneio.language import Problem, Refusal, _
from sueca_torneio.language.text import dotted
from sueca_torneio.ui.individuals.italiana.dialogs import TotalsDialog, record_play
from sueca_torneio.ui.individuals.italiana.fields import TotalsFields
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.buttons import Look, button, shortcut
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.panels import announce
from sueca_torneio.ui.kit.text import Style, label, paragraph
from sueca_torneio.ui.kit.theme import px, restyle
from sueca_torneio.views.individuals.hands import how_far
from sueca_torneio.views.individuals.names import match_heading, player_names
from sueca_torneio.views.individuals.rounds import find_match


class QuickTotals(QFrame):
    """The strip in which a table is found, and its sheet's totals are typed."""

    def __init__(self, session: IndividualsSession) -> None:
        super().__init__()
        self.setObjectName("card")
        self._session = session
        self._match: ItalianaSitting | None = None
        self.finder, self.totals, self.message = text_field(large=True), TotalsFields(), paragraph()
        self.finder.setAccessibleName(_("Table"))
        self.finder.setFixedWidth(px(110))
        self.save = button(_("Record"), self._save, Look.PRIMARY, large=True)
        self._open = button(_("Open the match"), self._open_match, Look.QUIET)
        finder, save = column(label(_("Table")), self.finder, gap=2), column(STRETCH, self.save)
        fields = row(finder, (self.totals, 1), save, gap=14)
        self.setLayout(column(fields, row((self.message, 1), self._open), gap=4, margin=10))
        self.finder.textEdited.connect(self._look)
        self.finder.returnPressed.connect(self._entered)
        self.totals.completed.connect(self._save)
        shortcut(self, "Esc", self.reset)
        self._show(None)

    def reset(self) -> None:
        """Clears the strip, ready for the next sheet."""
        self.finder.clear()
        self.finder.setFocus()
        self._show(None)

    def _show(self, match: ItalianaSitting | None) -> None:
        snapshot, self._match = self._session.snapshot, match
        nobody = [""] * Game.ITALIANA.full_table
        self.totals.prepare(player_names(snapshot, match.players) if match else nobody)
        for control in (self.totals, self.save, self._open):
            control.setEnabled(match is not None)
        how = _(
            "Type the table's number, Enter, and each total. To go hand by hand, click a table."
        )
        self._say(
            dotted(match_heading(snapshot, match), how_far(snapshot, match)) if match else how
        )

    def _say(self, message: str, wrong: bool = False) -> None:
        self.message.setText(message)
        restyle(self.message, "voice", (Style.ERROR if wrong else Style.MUTED).value)
        if wrong:
            announce(self, message)

    def _look(self) -> None:
        snapshot, typed = self._session.snapshot, self.finder.text().strip()
        try:
            self._show(snapshot.italiana_match(find_match(snapshot, typed).id) if typed else None)
        except Refusal as refusal:
            self._show(None)
            self._say(str(refusal), wrong=True)

    def _entered(self) -> None:
        self._look()
        (self.totals.take_focus if self._match else self.finder.selectAll)()

    def _open_match(self) -> None:
        if match := self._match:
            self.reset()
            self._session.match_wanted.emit(match.id)

    def _save(self) -> None:
        if (seen := self._match) is None:
            return
        try:
            match, typed = self._session.snapshot.italiana_match(seen.id), self.totals.play()
            if match.finished and typed.totals == match.score.totals:
                self.reset()
                self._say(_("Match {match} already has that result.").format(match=match.id))
                return
            if match.finished:
                TotalsDialog(self, self._session, match, typed=typed).run()
            else:
                self._match = match  # so that it is refused only once for having changed
                record_play(self, self._session, seen, typed)
        except Problem as problem:
            self._say(str(problem), wrong=True)
        else:
            self.reset()
