"""What Linux must provide and pip cannot: finding what is missing, and installing it if allowed.

Libraries are looked for one by one, because Qt's own error names the wrong one.
"""

import ctypes
import importlib.util
import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from installer.notices import SetupError, say, succeeds

# Each library, with the Debian and Ubuntu package that holds it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
# By the name of Qt's platform plugin.
DISPLAY_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


@dataclass(frozen=True, slots=True)
class Package:
    """One missing thing, as a person, apt and dnf call it."""

    name: str
    apt: str
    dnf: str


def missing_libraries(libraries: Mapping[str, str]) -> list[Package]:
    return [
        Package(library, package, f"{library}()(64bit)")
        for library, package in libraries.items()
        if not _loads(library)
    ]


def missing_browser() -> list[Package]:
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return [] if found else [Package("Chromium", "chromium", "chromium")]


def missing_git() -> list[Package]:
    return [] if shutil.which("git") else [Package("Git", "git", "git")]


def missing_venv() -> list[Package]:
    """Debian and Ubuntu ship Python without the part that puts pip into an environment."""
    if importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip"):
        return []
    python = f"python{sys.version_info.major}.{sys.version_info.minor}"
    return [Package("ensurepip", f"{python}-venv", f"{python}-libs")]


def install(packages: Sequence[Package]) -> None:
    """As root, or through a sudo that asks for no password. Otherwise gives the command."""
    if not packages:
        return
    commands = _commands(packages)
    if not commands:
        raise SetupError(
            "Faltam estes componentes. Instale-os com o gestor de pacotes e tente de novo.",
            "These components are missing. Install them with the package manager and try again.",
            " ".join(package.name for package in packages),
        )
    sudo = [] if _is_root() else ["sudo"]
    if not sudo or succeeds(["sudo", "-n", "true"]):
        say("A instalar pacotes do sistema…", "Installing system packages…")
        unasked = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        # One dead source fails the update, while the others may still have the packages.
        outcomes = [succeeds([*sudo, *command], unasked) for command in commands]
        if outcomes[-1]:
            return
    raise SetupError(
        "Faltam pacotes do sistema. Com ligação à Internet, execute este comando e tente de novo:",
        "System packages are missing. With an internet connection, run this command and try again:",
        "; ".join(shlex.join([*sudo, *command]) for command in commands),
    )


def _commands(packages: Iterable[Package]) -> list[list[str]]:
    if shutil.which("apt-get"):
        names = [package.apt for package in packages]
        return [
            ["apt-get", "update"],
            ["apt-get", "install", "-y", "--no-install-recommends", *names],
        ]
    if shutil.which("dnf"):
        return [["dnf", "install", "-y", *(package.dnf for package in packages)]]
    return []


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
