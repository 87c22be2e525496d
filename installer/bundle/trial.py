"""What any installed copy must be able to do, tried from outside it as an organiser would."""

import re
import shutil
import subprocess
import threading
import urllib.request
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installer.bundle.steps import PackageError, announce, run
from installer.environment import ROOT
from sueca_torneio import __version__

ACCENTED = "Associação de São João"
TOURNAMENT = f"{ACCENTED}/demo.sueca"

_OLD_WORKBOOK = ROOT / "tests" / "lists" / "samples" / "second-sheet.xls"
_SERVER_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Copy:
    """An installed copy. Its commands run in `folder`, and are given paths relative to it."""

    command: Sequence[str | Path]
    python: Sequence[str | Path]
    folder: Path
    variables: Mapping[str, str]

    def run(self, *command: str | Path, status: int = 0, **variables: str) -> str:
        merged = {**self.variables, **variables}
        return run(*command, variables=merged, folder=self.folder, status=status)


def expect(true: object, what: str) -> None:
    if not true:
        raise PackageError(f"Not so: {what}")
    print(f"ok  {what}", flush=True)


def built(package: Path) -> Path:
    if not package.exists():
        raise PackageError(f"There is no {package}. Build it first.")
    return package


def try_commands(copy: Copy) -> None:
    """Leaves TOURNAMENT in the copy's folder."""
    announce("Running the commands")
    expect(__version__ in copy.run(*copy.command, "--version"), "it gives its version")
    copy.run(*copy.command, "demo", ACCENTED)
    expect(holds_demo(copy.folder / ACCENTED), "demo leaves a tournament, PDFs and a workbook")
    copy.run(*copy.command, "check", TOURNAMENT)
    copy.run(*copy.command, "show", "absent.sueca", status=1)
    shutil.copy(_OLD_WORKBOOK, copy.folder / "Inscrições.xls")
    copy.run(*copy.command, "new", "Verão.sueca")
    copy.run(*copy.command, "import", "Verão.sueca", "Inscrições.xls")
    shown = copy.run(*copy.command, "show", "Verão.sueca", "--json")
    expect("Os Ases" in shown, "an xls list is read, by a child process")
    with serving(copy) as link:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(link, timeout=_SERVER_SECONDS) as page:
            expect(b"</html>" in page.read(), "the public page is served")
    shutil.copy(Path(__file__).with_name("probe.py"), copy.folder)
    copy.run(*copy.python, "-B", "probe.py", QT_QPA_PLATFORM="offscreen")
    print("ok  every module imports, and every kind of picture is read")


def try_window(copy: Copy, name: str, *command: str | Path, platform: str = "offscreen") -> None:
    """Leaves a picture of the window in the copy's folder, for a person to look at."""
    picture = copy.folder / f"{name}.png"
    copy.run(*command, QT_QPA_PLATFORM=platform, SUECA_TORNEIO_START_AND_QUIT=picture.name)
    expect(picture.exists(), f"the window opens: {picture.relative_to(ROOT)}")


def holds_demo(folder: Path) -> bool:
    documents = [path.read_bytes() for path in folder.glob("*.pdf")]
    return (
        (folder / "demo.sueca").exists()
        and zipfile.is_zipfile(folder / "demo.xlsx")
        and {document[:4] for document in documents} == {b"%PDF"}
    )


@contextmanager
def serving(copy: Copy) -> Iterator[str]:
    """Keeps the program running, and gives the link to its public page."""
    with subprocess.Popen(
        [*copy.command, "serve", TOURNAMENT, "--host", "127.0.0.1", "--port", "0"],
        cwd=copy.folder,
        env=copy.variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as server:
        deadline = threading.Timer(_SERVER_SECONDS, server.kill)
        deadline.start()
        try:
            said = next(iter(server.stdout or []), "")
            if not (link := re.search(r"http://127\.0\.0\.1:\S+", said)):
                raise PackageError(f"The server did not start: {said}")
            yield link[0]
        finally:
            deadline.cancel()
            server.terminate()
