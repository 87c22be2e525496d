"""Where a build works, the tools that it runs, and how it reports."""

import shlex
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

from installer import system_packages
from installer.environment import ROOT
from installer.system_packages import Package

WORK = ROOT / "build"
DIST = ROOT / "dist"


class PackageError(Exception):
    """A package could not be built, or failed its check."""


def announce(step: str) -> None:
    print(f"--- {step}", flush=True)


def run(
    *command: str | Path,
    variables: Mapping[str, str] | None = None,
    folder: Path = ROOT,
    status: int = 0,
) -> str:
    """Gives what the command printed, which is shown only if it ends with another status."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=variables,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode != status:
        line = shlex.join(map(str, command))
        raise PackageError(f"{done.stdout}{done.stderr}\nStatus {done.returncode}: {line}")
    return done.stdout


def require_tools(tools: Mapping[str, str]) -> None:
    """Takes each command with the Debian package that holds it, and installs those missing."""
    missing = [tool for tool in tools if not shutil.which(tool)]
    system_packages.install([Package(tool, tools[tool], f"/usr/bin/{tool}") for tool in missing])


def emptied(folder: Path) -> Path:
    remove([folder])
    folder.mkdir(parents=True)
    return folder


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def report_size(path: Path) -> None:
    files = files_in(path) if path.is_dir() else [path]
    megabytes = sum(file.stat().st_size for file in files) / 1e6
    count = f" in {len(files)} files" if path.is_dir() else ""
    print(f"{path.relative_to(ROOT)}: {megabytes:.1f} MB{count}")
