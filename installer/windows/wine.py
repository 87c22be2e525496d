"""A private Windows 10 under wine, with the two system libraries that wine 8 lacks.

They are stand-ins for Windows' own, and go into wine's folder only, never into a package.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from installer.bundle import conda
from installer.bundle.steps import announce, require_tools, run
from installer.windows.build import GCC, MINGW, OBJDUMP


@contextmanager
def windows(prefix: Path) -> Iterator[dict[str, str]]:
    """Gives the variables with which `wine` runs in it."""
    require_tools({"wine": "wine", "wineserver": "wine64", **MINGW})
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(prefix / "home"),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
    }
    announce("Starting wine")
    (prefix / "home").mkdir(parents=True)
    try:
        # Wine's services outlive the command that starts them, and would hold its pipes open.
        for command in (["wineserver", "--persistent"], ["wine", "winecfg", "-v", "win10"]):
            quiet = subprocess.DEVNULL
            subprocess.run(command, env=variables, stdout=quiet, stderr=quiet, check=True)
        _add_libraries(prefix / "drive_c" / "windows" / "system32")
        yield variables
    finally:
        subprocess.run(["wineserver", "--kill"], env=variables)


def _add_libraries(system: Path) -> None:
    _forward(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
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
