"""Installs the setup.exe under wine, uses it, upgrades it and removes it; then tries the zip."""

import shutil
import time
import zipfile
from pathlib import Path, PureWindowsPath

from installer.bundle import licences
from installer.bundle.contents import LIBRARIES, RUNTIME
from installer.bundle.steps import WORK, announce, emptied, files_in, remove
from installer.bundle.trial import (
    ACCENTED,
    TOURNAMENT,
    Copy,
    built,
    expect,
    holds_demo,
    serving,
    try_commands,
    try_window,
)
from installer.windows import wine
from installer.windows.build import CONSOLE, PORTABLE, SETUP, TOP, WINDOWED

_FOLDER = f"Programas da {ACCENTED}"
# As Explorer starts a program: with no console, and so with no standard output.
_DOUBLE_CLICK = ("wine", "start", "/wait")
_OPEN_COMMAND = r"HKCU\Software\Classes\SuecaTorneio.Torneio\shell\open\command"
_REGISTERED = (
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\SuecaTorneio",
    r"HKCU\Software\Classes\.sueca",
    _OPEN_COMMAND,
)
_ABORTED = 2
_REMOVAL_SECONDS = 60


def main() -> None:
    built(SETUP)
    folder = emptied(WORK / "check-windows")
    drive = folder / "wine" / "drive_c"
    with wine.windows(drive.parent) as variables:
        installed = drive / _FOLDER
        copy = _copy_in(installed, folder, variables)
        _install(copy, installed)
        try_commands(copy)
        _use_without_console(copy, installed)
        kept = [installed / "Festa.sueca", installed / RUNTIME / "Festa.sueca"]
        for path in kept:
            shutil.copy(folder / TOURNAMENT, path)
        _upgrade(copy, installed)
        _uninstall(copy, installed, kept)
        _use_portable(drive / "Pen da Conceição", folder, variables)
    remove([drive.parent])


def _copy_in(top: Path, folder: Path, variables: dict[str, str]) -> Copy:
    return Copy(["wine", top / CONSOLE], ["wine", top / RUNTIME / "python.exe"], folder, variables)


def _install(copy: Copy, installed: Path) -> None:
    announce("Installing")
    # NSIS wants the folder unquoted, spaces and all, and wine quotes an argument with spaces.
    copy.run("wine", SETUP, "/S", *f"/D=C:\\{_FOLDER}".split())
    expect((installed / WINDOWED).exists(), "it installs into a folder with accents")
    expect((installed / licences.FOLDER / "Qt" / "LGPL-3").exists(), "the licences are there")
    expect(len(_shortcuts(installed)) == 2, "it is in the Start menu and on the desktop")
    for key in _REGISTERED:
        copy.run("wine", "reg", "query", key)


def _use_without_console(copy: Copy, installed: Path) -> None:
    announce("Running with no standard output")
    program = f"C:\\{_FOLDER}\\{WINDOWED}"
    copy.run(*_DOUBLE_CLICK, program, "demo", "Sem saída")
    expect(holds_demo(copy.folder / "Sem saída"), "demo needs no standard output")
    copy.run(*_DOUBLE_CLICK, program, "new", "Páscoa.sueca")
    copy.run(*_DOUBLE_CLICK, program, "import", "Páscoa.sueca", "Inscrições.xls")
    expect("Os Ases" in copy.run(*copy.command, "show", "Páscoa.sueca", "--json"), "nor does xls")
    try_window(copy, "welcome", *_DOUBLE_CLICK, program)
    # Wine 8 looks for file types among the machine's only, where Windows adds the user's.
    for key in (".sueca", "SuecaTorneio.Torneio"):
        classes = (rf"{root}\Software\Classes\{key}" for root in ("HKCU", "HKLM"))
        copy.run("wine", "reg", "copy", *classes, "/s", "/f")
    try_window(
        copy, "double-click", *_DOUBLE_CLICK, str(PureWindowsPath(TOURNAMENT)), platform="windows"
    )
    (preferences,) = installed.parent.glob("users/*/AppData/Local/sueca-torneio/preferences.json")
    expect("demo.sueca" in preferences.read_text("utf-8"), "a double click opens the tournament")
    expect(not list(preferences.parent.glob("*.log")), "no fault was logged")


def _upgrade(copy: Copy, installed: Path) -> None:
    announce("Upgrading")
    before = files_in(installed)
    with serving(copy):
        copy.run("wine", SETUP, "/S", status=_ABORTED)
    expect(files_in(installed) == before, "it will not replace a program that is running")
    (installed / RUNTIME / LIBRARIES / "entry.pyc").write_bytes(b"an earlier version")
    copy.run("wine", SETUP, "/S")
    expect(files_in(installed) == before, "it upgrades in place, keeping the tournaments")
    expect(not list(installed.parent.glob(f"users/**/{WINDOWED}")), "and makes no second copy")
    copy.run(*copy.command, "check", f"C:\\{_FOLDER}\\Festa.sueca")


def _uninstall(copy: Copy, installed: Path, kept: list[Path]) -> None:
    announce("Uninstalling")
    copy.run("wine", installed / "Desinstalar.exe", "/S")
    # It hands over to a copy of itself and returns; the file type is the last thing to go.
    deadline = time.monotonic() + _REMOVAL_SECONDS
    while ".sueca" in copy.run("wine", "reg", "query", r"HKCU\Software\Classes"):
        if time.monotonic() > deadline:
            break
        time.sleep(0.5)
    expect(files_in(installed) == sorted(kept), "only the tournaments are left in its folder")
    original = (copy.folder / TOURNAMENT).read_bytes()
    expect(all(path.read_bytes() == original for path in kept), "and they are as they were")
    expect(not _shortcuts(installed), "the shortcuts are gone")
    for key in _REGISTERED:
        copy.run("wine", "reg", "query", key, status=1)


def _use_portable(pen: Path, folder: Path, variables: dict[str, str]) -> None:
    announce("Running the portable copy")
    with zipfile.ZipFile(built(PORTABLE)) as archive:
        archive.extractall(pen)
    before = files_in(pen)
    copy = _copy_in(pen / TOP, folder, variables)
    copy.run(*copy.command, "demo", "Portátil")
    expect(holds_demo(folder / "Portátil"), "demo runs from the zip's folder")
    try_window(copy, "portable", *_DOUBLE_CLICK, f"C:\\{pen.name}\\{TOP}\\{WINDOWED}")
    expect(files_in(pen) == before, "it writes nothing into its own folder")


def _shortcuts(installed: Path) -> list[Path]:
    places = ("Desktop", "AppData/Roaming/Microsoft/Windows/Start Menu/Programs")
    users = installed.parent / "users"
    return [path for place in places for path in users.glob(f"*/{place}/Sueca Torneio.lnk")]
