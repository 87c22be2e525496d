"""Lays out the program's folder for Linux, and packs it as a tar.gz."""

import shutil
from functools import partial
from pathlib import Path

from installer.bundle import conda, contents, licences, linking
from installer.bundle.contents import LIBRARIES, RUNTIME, STANDARD_LIBRARY
from installer.bundle.steps import (
    DIST,
    WORK,
    announce,
    emptied,
    files_in,
    remove,
    report_size,
    require_tools,
    run,
)
from installer.environment import ROOT
from sueca_torneio import __version__

BUNDLE = DIST / f"sueca-torneio-{__version__}-linux-x86_64.tar.gz"
TOP = "sueca-torneio"

_HERE = Path(__file__).parent
_STANDARD = f"lib/python{conda.PYTHON_VERSION}"
# Up to the glibc that Qt's wheels ask for.
_PLATFORMS = ["manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 35))]
_QT_PLUGINS = (
    *(f"platforms/libq{kind}.so" for kind in ("xcb", "wayland", "offscreen")),
    *(f"imageformats/libq{kind}.so" for kind in ("gif", "ico", "jpeg", "svg", "webp")),
    *("iconengines/*", "printsupport/*", "platformthemes/*"),
    *("wayland-decoration-client/*", "wayland-shell-integration/libxdg-shell.so"),
    # Without these, the dead keys that type á and ã do nothing.
    *("platforminputcontexts/libcompose*", "platforminputcontexts/libibus*"),
)
# Qt needs these small ones under X11, and many desktops come without them.
_XCB_PACKAGES = ("xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm")
_XCB_LIBRARIES = ("cursor", "icccm", "image", "keysyms", "render-util", "util")
# The system's own drivers and C++ library may need a newer one than ours.
_LEFT_TO_THE_SYSTEM = ("libgcc_s.", "libstdc++.")


def main() -> None:
    require_tools({"objdump": "binutils"})
    top = emptied(WORK / "linux") / TOP
    runtime = top / RUNTIME
    libraries = runtime / LIBRARIES
    python, xcb = conda.python_for("linux-64"), conda.fetch("linux-64", *_XCB_PACKAGES)
    _add_python(python, runtime)
    contents.install_libraries(libraries, _PLATFORMS)
    contents.trim_qt(libraries, _QT_PLUGINS)
    _trim_qt_libraries(libraries / "PySide6")
    small = [path for name in _XCB_LIBRARIES for path in xcb.glob(f"lib/libxcb-{name}.so.?")]
    for path in small:
        shutil.copy(path, libraries / "PySide6" / "Qt" / "lib")
    from_conda = conda.providers([python, xcb], [*runtime.glob("lib/**/*.so*"), *small])
    licences.gather(top, libraries, from_conda, {})
    contents.compile_libraries(libraries)
    _add_desktop_files(top)
    announce("Packing")
    DIST.mkdir(exist_ok=True)
    run("tar", "--owner=0", "--group=0", "--mode=go-w", "-czf", BUNDLE, "-C", top.parent, TOP)
    report_size(top)
    report_size(BUNDLE)


def _add_python(python: Path, runtime: Path) -> None:
    """In conda-forge's own layout, since its binaries find their libraries by relative paths."""
    extensions = runtime / _STANDARD / "lib-dynload"
    contents.copy_extensions(python.glob(f"{_STANDARD}/lib-dynload/*.so"), extensions)
    contents.pack_standard_library(python / _STANDARD, runtime)
    (runtime / "bin").mkdir()
    shutil.copy(python / "bin" / "python", runtime / "bin")
    # With this file Python looks nowhere else, whatever other Python the computer has.
    places = (STANDARD_LIBRARY, extensions.relative_to(runtime), LIBRARIES)
    (runtime / "bin" / "python._pth").write_text("".join(f"../{place}\n" for place in places))
    offered = [
        path for path in python.glob("lib/*.so*") if not path.name.startswith(_LEFT_TO_THE_SYSTEM)
    ]
    for path in _needed(files_in(extensions), offered):
        shutil.copy(path, runtime / "lib")
    run("strip", "--strip-unneeded", runtime / "bin" / "python", *runtime.glob("lib/**/*.so*"))


def _trim_qt_libraries(pyside: Path) -> None:
    offered = list(pyside.rglob("*.so.*"))
    remove({*offered} - _needed(list(pyside.rglob("*.so")), offered))


def _needed(roots: list[Path], offered: list[Path]) -> set[Path]:
    return linking.needed(roots, offered, partial(linking.imported_names, "objdump"))


def _add_desktop_files(top: Path) -> None:
    for name in ("sueca-torneio", "instalar.sh", "LEIA-ME.txt"):
        shutil.copy(_HERE / name, top)
    desktop = emptied(top / RUNTIME / "desktop")
    for name in ("sueca-torneio.desktop", "sueca-torneio.xml"):
        shutil.copy(_HERE / name, desktop)
    shutil.copy(ROOT / "resources" / "icons" / "program.svg", desktop / "sueca-torneio.svg")
