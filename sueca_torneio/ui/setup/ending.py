"""The adviser once play has begun: when it should end, and what can be changed to end sooner."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.operations import event
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.pace.forecast import forecast
from sueca_torneio.tournament.pace.savings import OPERATIONS, Saving, savings
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import STRETCH, column, refill, row
from sueca_torneio.ui.kit.panels import Notice, panel
from sueca_torneio.ui.kit.text import Style, heading, paragraph
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.setup import controls
from sueca_torneio.views.pace import forecast as words


def show_ending(parent: QWidget | None, session: Session) -> None:
    """Opens the forecast, with the hall's closing hour and the ways of ending sooner."""
    _Ending(parent, session).run()
    session.hall_clock.overrun_seen = True
    session.hall_clock.tick()


class _Ending(Dialog):
    def __init__(self, parent: QWidget | None, session: Session) -> None:
        super().__init__(parent, _("When will it end?"), width=800, height=600)
        self._session = session
        self._ends, self._grounds = paragraph(style=Style.HEADING), paragraph(style=Style.MUTED)
        self._closes, form = controls.hour(_("no set hour")), Form()
        form.add(_("The hall closes at"), self._closes.widget)
        self._overrun, self._offers = Notice(), column(gap=6)
        sooner = heading(_("To end sooner"))
        self.add(self._ends, self._grounds, form, self._overrun, sooner, self._offers, STRETCH)
        self.cancel_button.setText(_("Close"))
        self._closes.write(session.snapshot.regulation.venue.closes)
        self._closes.signals[0].connect(self._show)
        self._show()

    def done(self, result: int) -> None:
        """Keeps the closing hour that was chosen, which until now was only being tried."""
        if self.attempt(self._keep_hour):
            super().done(result)
        else:
            self._closes.write(self._session.snapshot.regulation.venue.closes)

    def _show(self) -> None:
        snapshot = self._session.snapshot
        tried = snapshot.after(self._with_hour(snapshot).edits)
        clocks = Clocks(tried, self._session.desk.clock())
        ahead = forecast(clocks)
        nothing = _("There is no forecast while no match is being played.")
        self._ends.setText("\n".join(words.endings(ahead)) if ahead else nothing)
        self._grounds.setText(words.grounds(ahead) if ahead else "")
        self._overrun.warn(words.overrun(ahead) if ahead else "")
        offers = [self._offer(saving) for saving in savings(clocks)]
        refill(self._offers, *offers or [paragraph(_("Nothing is left that could be changed."))])

    def _offer(self, saving: Saving) -> QWidget:
        title = words.offer(saving)
        use = button(_("Use"), partial(self._use, saving))
        use.setAccessibleName(_("Use: {format}").format(format=title))
        text = column(paragraph(title, Style.STRONG), paragraph(words.gain(saving)), gap=1)
        return panel("card", row((text, 1), use, margin=9))

    def _use(self, saving: Saving) -> None:
        operation = OPERATIONS[saving.remedy]
        if self.attempt(self._keep_hour) and self.attempt(lambda: self._session.do(operation)):
            self._show()
            done = words.offer(saving)
            self.notice.say(_("Changed: {change}").format(change=done), "tick")
            self.cancel_button.setFocus()

    def _keep_hour(self) -> None:
        if self._closes.read() != self._session.snapshot.regulation.venue.closes:
            self._session.do(self._with_hour)

    def _with_hour(self, snapshot: Snapshot) -> Change:
        venue = replace(snapshot.regulation.venue, closes=self._closes.read())
        return event.set_regulation(snapshot, replace(snapshot.regulation, venue=venue))
