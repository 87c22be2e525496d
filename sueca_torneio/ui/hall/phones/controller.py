"""The phones' server as the window has it: on or off, and at which of this computer's addresses."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from sueca_torneio.desk.individuals import ServedDesk
from sueca_torneio.system.preferences import preferences, remember
from sueca_torneio.web import addresses
from sueca_torneio.web.judge.auth import Authenticator

if TYPE_CHECKING:
    from sueca_torneio.web.server import Server

_LOOK_MILLISECONDS = 3_000


class ServerController(QObject):
    """Starts and stops the phones' server, and knows the address for its links.

    It listens on `host`. Where that is every network, links are made with the `chosen` address.
    """

    changed = Signal()

    def __init__(self, desk: ServedDesk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self._server: Server | None = None
        self.authenticator = Authenticator()
        remembered = preferences()
        self.host = remembered.phones_host or addresses.EVERY_NETWORK
        self.port = remembered.phones_port or addresses.USUAL_PORT
        self.chosen = remembered.phones_address
        self.adapters = _adapters()
        # A hotspot is often turned on after the server is.
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.look_for_networks)

    @property
    def running(self) -> bool:
        """Whether the server is on."""
        return self._server is not None

    @property
    def address(self) -> str:
        """The address that goes into links and QR codes."""
        if self.host != addresses.EVERY_NETWORK:
            return self.host
        if self.chosen in self.adapters:
            return self.chosen
        return next(iter(self.adapters), addresses.THIS_COMPUTER)

    @property
    def link(self) -> str:
        """The link to the public page."""
        return addresses.public_link(self.address, self._server.port if self._server else self.port)

    def connected(self) -> int:
        """Counts the judges whose phones are connected."""
        return self.authenticator.connected() if self._server else 0

    def start(self) -> None:
        """Starts the server, from any thread; raises a Problem if it cannot listen."""
        # Flask is slow to import, and most tournaments never turn the phones on.
        from sueca_torneio.web.server import Server

        self._server = self._server or Server(self.desk, self.host, self.port, self.authenticator)

    def note_started(self) -> None:
        """Announces a start, and begins to watch the networks. For the window's thread."""
        self._timer.start()
        self.adapters = _adapters()
        self.changed.emit()

    def stop(self) -> None:
        """Stops the server, if it is on."""
        self._timer.stop()
        if self._server:
            self._server.stop()
            self._server = None
            self.changed.emit()

    def move(self, host: str, port: int, chosen: str) -> None:
        """Sets the address and port, and remembers them so that printed codes go on working.

        The server stops if it has to listen elsewhere.
        """
        if (host, port) != (self.host, self.port):
            self.stop()
        self.host, self.port, self.chosen = host, port, chosen
        remember(phones_host=host, phones_port=port, phones_address=chosen)
        self.changed.emit()

    def look_for_networks(self) -> None:
        """Lists the adapters again, and emits `changed` if they differ."""
        if (found := _adapters()) != self.adapters:
            self.adapters = found
            self.changed.emit()


def _adapters() -> dict[str, str]:
    """Maps each address to its adapter's name, the likeliest first."""
    found = {
        address.ip().toString(): adapter.humanReadableName()
        for adapter in QNetworkInterface.allInterfaces()
        if adapter.flags() & QNetworkInterface.InterfaceFlag.IsRunning
        for address in adapter.addressEntries()
        if address.ip().protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    }
    return {address: found[address] for address in addresses.likely_first(found)}
