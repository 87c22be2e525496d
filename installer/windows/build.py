"""Lays out the program's folder for Windows, and packs it as a setup.exe and as a zip."""

import shutil
from functools import partial
from pathlib import Path, PureWindowsPath

from installer import environment, launch, system_packages
from installer.bundle import conda, contents, licences, linking
from installer.bundle.contents import LIBRARIES, RUNTIME, STANDARD_LIBRARY
from installer.bundle.steps import (
    DIST,
    WORK,
    PackageError,
    announce,
    emptied,
    files_in,
    remove,
    report_size,
    require_tools,
    run,
)
from sueca_torneio import __version__

SETUP = DIST / f"sueca-torneio-{__version__}-setup.exe"
PORTABLE = DIST / f"sueca-torneio-{__version__}-portatil.zip"
TOP = "Sueca Torneio"
WINDOWED, CONSOLE = "Sueca Torneio.exe", "sueca-torneio.exe"
GCC, OBJDUMP = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-objdump"
MINGW = {GCC: "gcc-mingw-w64-x86-64-win32", OBJDUMP: "binutils-mingw-w64-x86-64"}

_HERE = Path(__file__).parent
_LARGEST_SETUP_BYTES = 80_000_000
_PYTHON_DLL = Path(STANDARD_LIBRARY).with_suffix(".dll")
_QT_PLUGINS = (
    *("platforms/qwindows.dll", "platforms/qoffscreen.dll", "iconengines/*"),
    *(f"imageformats/q{kind}.dll" for kind in ("gif", "ico", "jpeg", "svg", "webp")),
)
_PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase")
_TOOLS_LICENCES = {
    "NSIS": [Path("/usr/share/doc/nsis-common/copyright")],
    "MinGW-w64": [Path("/usr/share/doc/mingw-w64-common/copyright")],
}


def main() -> None:
    require_tools({"makensis": "nsis", **MINGW})
    libraries = system_packages.missing_libraries(system_packages.QT_LIBRARIES)
    launch.set_up(libraries, [environment.PROGRAM_LOCK])
    pieces = emptied(WORK / "windows")
    top = pieces / TOP
    _lay_out(top)
    announce("Making the icon and the launchers")
    run(
        *(environment.PYTHON, "-m", "installer.windows.pictures", pieces),
        variables=environment.variables(),
    )
    _make_launcher(top / WINDOWED, pieces, windowed=True)
    _make_launcher(top / CONSOLE, pieces, windowed=False)
    announce("Packing")
    DIST.mkdir(exist_ok=True)
    shutil.make_archive(str(PORTABLE.with_suffix("")), "zip", pieces, TOP)
    _make_setup(top, pieces)
    for made in (top, PORTABLE, SETUP):
        report_size(made)
    if SETUP.stat().st_size > _LARGEST_SETUP_BYTES:
        raise PackageError(f"The setup.exe must stay under {_LARGEST_SETUP_BYTES:,} bytes.")


def removal_script(top: Path) -> str:
    """NSIS lines that delete these files, and each of their folders if nothing else is in it."""
    return "".join(
        f"{'RMDir' if path.is_dir() else 'Delete'} "
        f'"$INSTDIR\\{PureWindowsPath(path.relative_to(top))}"\n'
        for path in sorted(top.rglob("*"), reverse=True)
    )


def _lay_out(top: Path) -> None:
    python, runtime = conda.python_for("win-64"), top / RUNTIME
    libraries = runtime / LIBRARIES
    contents.copy_extensions(python.glob("DLLs/*.pyd"), runtime)
    for name in ("python.exe", "python3.dll", _PYTHON_DLL):
        shutil.copy(python / name, runtime)
    contents.pack_standard_library(python / "Lib", runtime)
    # With this file Python looks nowhere else, whatever other Python the computer has.
    (runtime / _PYTHON_DLL.with_suffix("._pth")).write_text(f"{STANDARD_LIBRARY}\n.\n{LIBRARIES}\n")
    contents.install_libraries(libraries, ["win_amd64"])
    contents.trim_qt(libraries, _QT_PLUGINS)
    _settle_dlls(python, runtime)
    from_conda = conda.providers([python], runtime.iterdir())
    licences.gather(top, libraries, from_conda, _TOOLS_LICENCES)
    shutil.copy(_HERE / "entry.py", libraries)
    contents.compile_libraries(libraries)
    # With the mark and the line ends that an old Notepad needs.
    for source, folder in ((_HERE, top), (top / licences.FOLDER, top / licences.FOLDER)):
        text = (source / "LEIA-ME.txt").read_text("utf-8")
        (folder / "LEIA-ME.txt").write_text(text, "utf-8-sig", newline="\r\n")


def _settle_dlls(python: Path, runtime: Path) -> None:
    """Brings in those of conda-forge that are needed, and drops those of Qt that are not."""
    of_qt = {*runtime.glob(f"{LIBRARIES}/PySide6/*.dll"), *runtime.glob("*/shiboken6/*.dll")}
    of_conda = {
        path
        for path in python.glob("Library/bin/*.dll")
        if not path.name.startswith(_PART_OF_WINDOWS)
    }
    roots = {path for path in files_in(runtime) if path.suffix in (".pyd", ".dll")} - of_qt
    needed = linking.needed(roots, of_qt | of_conda, partial(linking.imported_names, OBJDUMP))
    remove(of_qt - needed)
    for path in of_conda & needed:
        shutil.copy(path, runtime)


def _make_launcher(launcher: Path, pieces: Path, windowed: bool) -> None:
    kind = ["-DWINDOWED"] if windowed else []
    resources = pieces / "resources.o"
    run(
        *("x86_64-w64-mingw32-windres", "-I", _HERE, "-I", pieces),
        *kind,
        *(f"-DVERSION={__version__}", f"-DVERSION_NUMBERS={__version__.replace('.', ',')},0"),
        *(_HERE / "launcher.rc", resources),
    )
    run(
        *(GCC, "-Os", "-s", "-Wall", "-Werror", "-municode", *kind),
        *("-mwindows" if windowed else "-mconsole", "-Wl,--stack,4000000"),
        *(f'-DRUNTIME=L"{RUNTIME}"', f'-DPYTHON_DLL=L"{_PYTHON_DLL}"'),
        *(_HERE / "launcher.c", resources, "-o", launcher),
    )


def _make_setup(top: Path, pieces: Path) -> None:
    (pieces / "removal.nsh").write_text(removal_script(top), "utf-8")
    defined = {
        "VERSION": __version__,
        "OUTPUT": SETUP,
        "FILES": top,
        "PIECES": pieces,
        "KILOBYTES": sum(path.stat().st_size for path in files_in(top)) // 1024,
        "PYTHON_DLL": PureWindowsPath(RUNTIME, _PYTHON_DLL),
    }
    run(
        *("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in defined.items()),
        _HERE / "setup.nsi",
        variables={**environment.variables(), "LC_ALL": "C.UTF-8"},
    )
