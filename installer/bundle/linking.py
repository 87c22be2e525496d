"""Decides which shared libraries a package needs, by following what its binaries import."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from installer.bundle.steps import run

_IMPORT = re.compile(r"^\s*(?:DLL Name:|NEEDED)\s+(\S+)$", re.MULTILINE)


def imported_names(objdump: str, binary: Path) -> list[str]:
    return _IMPORT.findall(run(objdump, "--private-headers", binary))


def needed(
    roots: Iterable[Path], offered: Iterable[Path], imports: Callable[[Path], Iterable[str]]
) -> set[Path]:
    """Those offered that the roots need, however indirectly. The rest is the system's to give."""
    by_name: dict[str, list[Path]] = {}
    for library in offered:
        by_name.setdefault(library.name.lower(), []).append(library)
    found: set[Path] = set()
    waiting = list(roots)
    while waiting:
        for name in imports(waiting.pop()):
            libraries = by_name.pop(name.lower(), [])
            found.update(libraries)
            waiting += libraries
    return found
