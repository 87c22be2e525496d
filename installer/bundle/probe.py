"""Run by a package's own Python. It fails if trimming took away something that is used late."""

import ast
import importlib
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication

import sueca_torneio
from sueca_torneio.language.resources import resource

_PICTURES = {"bmp", "gif", "jpeg", "png", "svg"}
_NOT_ON_WINDOWS = {"fcntl", "resource"}
_ONLY_ON_WINDOWS = {"msvcrt", "winreg", "winsound"}


def imported_modules() -> set[str]:
    """From the source, which also shows the imports inside functions."""
    names: set[str] = set()
    package = Path(sueca_torneio.__file__).parent
    for path in package.rglob("*.py"):
        own = path.parent if path.stem == "__init__" else path.with_suffix("")
        names.add(".".join(own.relative_to(package.parent).parts))
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return names - (_NOT_ON_WINDOWS if sys.platform == "win32" else _ONLY_ON_WINDOWS)


def main() -> None:
    for name in sorted(imported_modules()):
        importlib.import_module(name)
    application = QApplication([])
    formats = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    if missing := _PICTURES - formats:
        sys.exit(f"Qt cannot read {', '.join(sorted(missing))}.")
    QImageReader(str(resource("icons", "program.svg"))).read().save("logo.png")
    Image.open("logo.png").load()
    application.shutdown()


if __name__ == "__main__":
    main()
