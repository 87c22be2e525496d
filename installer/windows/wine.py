"""A private Windows 10 under wine, with a screen and the three libraries that wine 8 lacks.

They are stand-ins for Windows' own, and go into wine's folder only, never into a package.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

from installer.bundle import conda
from installer.bundle.steps import announce, require_tools, run
from installer.windows.build import GCC, MINGW, OBJDUMP


@contextmanager
def windows(prefix: Path) -> Iterator[dict[str, str]]:
    """Gives the variables with which `wine` runs in it."""
    require_tools({"wine": "wine", "wineserver": "wine64", "Xvfb": "xvfb", **MINGW})
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(prefix / "home"),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;mscms=n",
    }
    announce("Starting wine")
    (prefix / "home").mkdir(parents=True)
    with _screen() as variables["DISPLAY"]:
        try:
            # Wine's services outlive the command that starts them, and would hold its pipes open.
            for command in (["wineserver", "--persistent"], ["wine", "winecfg", "-v", "win10"]):
                subprocess.run(command, env=variables, stdout=DEVNULL, stderr=DEVNULL, check=True)
            _add_libraries(prefix / "drive_c" / "windows" / "system32")
            yield variables
        finally:
            subprocess.run(["wineserver", "--kill"], env=variables)


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
        try:
            yield f":{next(iter(server.stdout or [])).strip()}"
        finally:
            server.terminate()


def _add_libraries(system: Path) -> None:
    _forward(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    run(
        GCC, "-shared", Path(__file__).with_name("no_colour_profiles.c"), "-o", system / "mscms.dll"
    )
    icu = conda.fetch("win-64", "icu") / "Library" / "bin"
    for library in icu.glob("icu[ud][ct][0-9]*.dll"):
        shutil.copy(library, system)
    # Windows' ICU has plain names, while conda-forge's end in its version.
    (common,) = icu.glob("icuuc[0-9]*.dll")
    exports = re.findall(r"\] ((ucnv_\w+)_\d+)$", run(OBJDUMP, "-p", common), re.I | re.M)
    _forward(system / "icuuc.dll", {plain: f"{common.stem}.{name}" for name, plain in exports})


def _forward(library: Path, functions: Mapping[str, str]) -> None:
    definition = library.with_suffix(".def")
    lines = [f"{name} = {target}" for name, target in functions.items()]
    definition.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *lines, ""]))
    run(GCC, "-shared", "-nostdlib", "-Wl,--entry=0", definition, "-o", library)
