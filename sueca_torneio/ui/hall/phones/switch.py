"""The switch for the phones, with the address, and what to try when a phone cannot connect."""

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import Problem, _
from sueca_torneio.ui.hall.phones.controller import ServerController
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice, number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.icons import IconWidget
from sueca_torneio.ui.kit.layout import Flow, column, row
from sueca_torneio.ui.kit.panels import Notice, card
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.web.addresses import EVERY_NETWORK, HIGHEST_PORT, THIS_COMPUTER

_LOWEST_PORT = 1_024


class ServerSwitch(QWidget):
    """A card that turns the phones on and off, and says where they connect."""

    def __init__(self, server: ServerController) -> None:
        super().__init__()
        self._server = server
        self._state = paragraph("", Style.HEADING)
        self._detail = paragraph("", Style.MUTED)
        self._on = button(_("Turn on"), self._turn_on, Look.PRIMARY)
        self._off = button(_("Turn off"), self._turn_off)
        self._notice = Notice()
        help_button = button(_("Connection help…"), self._help, Look.QUIET)
        words = column(self._state, self._detail, gap=2)
        line = row(IconWidget("phone", 32), (words, 1), Flow(help_button, self._on, self._off))
        self.setLayout(column(card(line, self._notice)))
        server.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        server = self._server
        self._on.setVisible(not server.running)
        self._off.setVisible(server.running)
        self._notice.clear()
        if not server.running:
            self._state.setText(_("The phones are off"))
            self._detail.setText(
                _("They need only to be on the same Wi-Fi as this computer, with no internet.")
            )
            return
        self._state.setText(_("On, at {link}").format(link=server.link))
        self._detail.setText(_("Use a hotspot of your own, with a password."))
        if server.address == THIS_COMPUTER:
            self._notice.warn(_("No phone can reach this address; see the connection help."))

    def _turn_on(self) -> None:
        try:
            run_job(self, _("Turning the phones on…"), lambda _progress: self._server.start())
        except Problem as problem:
            self._notice.warn(f"{problem} " + _("See the connection help."))
        else:
            self._server.note_started()
            self._off.setFocus()

    def _turn_off(self) -> None:
        self._server.stop()
        self._on.setFocus()

    def _help(self) -> None:
        self._server.look_for_networks()
        ConnectionHelpDialog(self, self._server).run()


class ConnectionHelpDialog(Dialog):
    """Lists what to try when a phone cannot connect, and changes the address or port."""

    def __init__(self, parent: QWidget, server: ServerController) -> None:
        super().__init__(parent, _("When a phone cannot connect"), _("Apply"), width=780)
        self._server, self._was_on = server, server.running
        adapters = [(each, f"{each} ({name})") for each, name in server.adapters.items()]
        hosts = [(EVERY_NETWORK, _("Every network")), *adapters]
        hosts.append((THIS_COMPUTER, _("Only this computer, to try it out")))
        form = Form()
        shown = adapters or [(THIS_COMPUTER, _("No network"))]
        self._address = form.add(_("Address in the QR codes"), Choice(shown, server.address))
        self._port = form.add(_("Port"), number_field(server.port, _LOWEST_PORT, HIGHEST_PORT))
        self._host = form.add(_("Accept phones from"), Choice(hosts, server.host))
        steps = (
            _(
                "Put this computer and the phone on the same Wi-Fi. A hotspot made by one phone "
                "will do; a café's or a guest network often keeps its devices apart."
            ),
            _(
                "If the phone says that the Wi-Fi has no internet, choose to stay on it, "
                "or turn its mobile data off."
            ),
            _(
                "Let the program through the firewall. On Windows, allow it when asked, for "
                "private and public networks, or in Windows Security, under Firewall."
            ),
            _("If this computer has several addresses, try another one below."),
            _("If the port is in use, choose another one below."),
        )
        self.add(
            *(paragraph(f"{number}. {step}") for number, step in enumerate(steps, 1)),
            form,
            paragraph(
                _("When the address or the port changes, print the badges and the poster again."),
                Style.MUTED,
            ),
        )

    def submit(self) -> None:
        """Applies the address and port, and restarts the server if it was on."""
        self._server.move(self._host.value(), self._port.value(), self._address.value())
        if self._was_on:
            self._server.start()
            self._server.note_started()
