"""What start.py does: provides what this run needs, then runs the program or the checks."""

import os
import subprocess
import sys
from pathlib import Path

from installer import environment, system_packages
from installer.notices import SetupError, say
from installer.system_packages import DISPLAY_LIBRARIES, QT_LIBRARIES, Package

# Through Python, since the tools' own scripts stop working when the checkout is moved.
_STATIC_CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}
_INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    try:
        return _test(arguments[1:]) if arguments[:1] == ["--test"] else _start(arguments)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED


def opens_window(arguments: list[str]) -> bool:
    """The program is a window when it is given nothing but a language and a file."""
    if arguments[:1] == ["--lang"]:
        arguments = arguments[2:]
    rest = [argument for argument in arguments if not argument.startswith("--lang=")]
    return not rest or (len(rest) == 1 and rest[0].lower().endswith(".sueca"))


def _start(arguments: list[str]) -> int:
    window = sys.platform == "linux" and opens_window(arguments)
    display = _display()
    libraries = QT_LIBRARIES | DISPLAY_LIBRARIES.get(display, {}) if window and display else {}
    set_up(system_packages.missing_libraries(libraries), [environment.PROGRAM_LOCK])
    if window and not display:
        raise SetupError(
            "Está tudo instalado, mas não há ecrã onde abrir a janela. "
            "Para ver um torneio de demonstração em PDF e Excel, execute:",
            "Everything is installed, but there is no display to open the window on. "
            "To see a demonstration tournament as PDF and Excel files, run:",
            "python3 installer/start.py demo demonstracao",
        )
    # The folder stays the person's own, so that the files they name are found; -P keeps
    # whatever else is in it from being imported.
    command = [str(environment.PYTHON), "-P", "-m", "sueca_torneio", *arguments]
    if sys.platform != "win32":
        os.execve(command[0], command, environment.variables())
    return subprocess.call(command, env=environment.variables())


def _test(arguments: list[str]) -> int:
    missing: list[Package] = []
    if sys.platform == "linux":
        missing += system_packages.missing_libraries(QT_LIBRARIES | DISPLAY_LIBRARIES["xcb"])
        missing += system_packages.missing_browser() + system_packages.missing_git()
    set_up(missing, [environment.PROGRAM_LOCK, environment.TEST_LOCK])
    checks = {
        **_STATIC_CHECKS,
        "pytest": ["-m", "pytest", "-n", "2", "--dist", "worksteal", *arguments],
    }
    failed = ", ".join(name for name, check in checks.items() if not _passes(name, check))
    if failed:
        say(f"Falhou: {failed}", f"Failed: {failed}")
    return 1 if failed else 0


def _passes(name: str, check: list[str]) -> bool:
    print(f"--- {name}", flush=True)
    command = [str(environment.PYTHON), *check]
    return not subprocess.call(command, cwd=environment.ROOT, env=environment.variables())


def set_up(missing: list[Package], locks: list[Path]) -> None:
    usable = environment.is_usable()
    system_packages.install(missing if usable else [*missing, *system_packages.missing_venv()])
    if not usable:
        environment.create()
    environment.install(locks)


def _display() -> str:
    """The platform plugin that Qt will use on Linux, or nothing if it has nowhere to draw."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.split(";")[0]
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else ""
