"""Where the phones find this computer. Nothing is sent anywhere in order to learn it."""

import socket
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address

EVERY_NETWORK = "0.0.0.0"
THIS_COMPUTER = "127.0.0.1"
USUAL_PORT = 8120
HIGHEST_PORT = 65_535

_SIOCGIFADDR = 0x8915
# Windows' own hotspot, home routers and Android, an iPhone's hotspot, and larger networks.
_LIKELY_FIRST = ("192.168.137.", "192.168.", "172.20.10.", "10.")


def public_link(host: str, port: int) -> str:
    """Returns the address of the public page."""
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def judge_link(public: str, code: str) -> str:
    """Returns the address of a judge's page, given the public page's."""
    return f"{public}judge/{code}"


def likely_first(addresses: Iterable[str]) -> list[str]:
    """Keeps the addresses that a phone could reach, the likeliest first."""

    def rank(address: str) -> list[bool]:
        return [not address.startswith(start) for start in _LIKELY_FIRST]

    parsed = map(IPv4Address, dict.fromkeys(addresses))
    return sorted((str(a) for a in parsed if not (a.is_loopback or a.is_link_local)), key=rank)


def own_addresses() -> list[str]:
    """Lists this computer's addresses for the phones; loopback if it is on no network."""
    return likely_first(_of_adapters()) or [THIS_COMPUTER]


def _of_adapters() -> list[str]:
    found: list[str] = []
    if sys.platform == "linux":
        import fcntl

        # Here the computer's own name leads only to loopback, or to a name server.
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _index, name in socket.if_nameindex():
                with suppress(OSError):
                    answer = fcntl.ioctl(handle, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError, UnicodeError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return found
