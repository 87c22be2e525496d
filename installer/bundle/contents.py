"""The Python in a package: the standard library, the locked libraries and the program.

All of it is compiled beforehand, with no check of dates, so a start never compiles or writes.
"""

import re
import shutil
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from installer.bundle import conda
from installer.bundle.steps import announce, files_in, remove, run
from installer.environment import PROGRAM_LOCK, ROOT

# Inside the package's top folder, and inside that one.
RUNTIME = "programa"
LIBRARIES = "libraries"
STANDARD_LIBRARY = f"python{conda.PYTHON_VERSION.replace('.', '')}.zip"

_UNUSED_STANDARD = (
    *("__pycache__", "config-*", "curses", "distutils", "ensurepip", "idlelib", "lib-dynload"),
    *("lib2to3", "msilib", "pydoc_data", "site-packages", "test", "tkinter", "turtle*", "venv"),
)
_UNUSED_EXTENSIONS = (
    *("_crypt.*", "_ctypes_test*", "_curses*", "_msi.*", "_test*", "_tkinter*", "_xx*"),
    *("nis.*", "readline.*", "xx*"),
)
_UNUSED_IN_LIBRARIES = (
    *("bin", "share", "**/tests", "**/*.pyi", "**/*.pyx", "**/*.pxd", "**/*.lib", "**/*.exe"),
    *("PIL/_avif.*", "PIL/_imagingtk.*", "reportlab/fonts/DarkGarden*", "sqlalchemy/testing"),
    *("shiboken6/include", "shiboken6/lib"),
)
# The program's source makes its log readable, and the LGPL parts stay easy to change.
_WITH_SOURCE = ("sueca_torneio", "PySide6", "shiboken6")


def pack_standard_library(source: Path, runtime: Path) -> None:
    """As one file, since a pen drive is slow with many. Whatever holds it compresses it."""
    loose = runtime / "standard"
    shutil.copytree(source, loose, ignore=shutil.ignore_patterns(*_UNUSED_STANDARD))
    _compile(loose, [loose], keep_source=False)
    with zipfile.ZipFile(runtime / STANDARD_LIBRARY, "w") as archive:
        for path in sorted(loose.rglob("*.pyc")):
            archive.write(path, path.relative_to(loose))
    remove([loose])


def copy_extensions(extensions: Iterable[Path], folder: Path) -> None:
    """The standard library's compiled modules."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in extensions:
        if not any(map(path.match, _UNUSED_EXTENSIONS)):
            shutil.copy(path, folder)


def install_libraries(libraries: Path, platforms: Sequence[str]) -> None:
    announce("Installing the locked libraries and the program")
    run(
        *(conda.builder_python(), "-I", "-m", "pip", "install", "--target", libraries),
        *("--no-deps", "--no-compile", "--only-binary", ":all:"),
        *(f"--platform={platform}" for platform in platforms),
        *("--requirement", PROGRAM_LOCK, ROOT),
    )
    for pattern in _UNUSED_IN_LIBRARIES:
        remove(libraries.glob(pattern))


def trim_qt(libraries: Path, plugins: Sequence[str]) -> None:
    """Leaves the modules that the program imports, these plugins, and every shared library."""
    pyside = libraries / "PySide6"
    sources = (path.read_text("utf-8") for path in libraries.glob("sueca_torneio/**/*.py"))
    modules = {name for source in sources for name in re.findall(r"PySide6\.(Qt\w+)", source)}
    patterns = [
        *("*.py", "support/*.py", "*.dll", "lib*.so.*", "Qt/lib/*.so.*"),
        *(f"{module}.*" for module in modules),
        *(f"**/plugins/{plugin}" for plugin in plugins),
    ]
    wanted = {path for pattern in patterns for path in pyside.glob(pattern)}
    remove({*files_in(pyside)} - wanted)


def compile_libraries(libraries: Path) -> None:
    """Comes last: it also drops what pip recorded, but for each library's name and version."""
    announce("Compiling")
    remove(path for path in libraries.glob("*.dist-info/*") if path.name != "METADATA")
    readable = [libraries / name for name in _WITH_SOURCE]
    _compile(libraries, readable, keep_source=True)
    _compile(libraries, sorted({*libraries.iterdir()} - {*readable}), keep_source=False)
    for path in sorted(libraries.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _compile(top: Path, paths: Sequence[Path], keep_source: bool) -> None:
    run(
        *(conda.builder_python(), "-I", "-m", "compileall", "-q", "-f", "-s", top),
        "--invalidation-mode=unchecked-hash",
        *([] if keep_source else ["-b"]),
        *paths,
    )
    if not keep_source:
        remove(path for path in top.rglob("*.py") if path.with_suffix(".pyc").exists())
