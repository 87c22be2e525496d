"""Programs from conda-forge, kept in build/ from one build to the next."""

import json
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from installer.bundle.steps import WORK, PackageError, announce, remove, run

PYTHON_VERSION = "3.11"


@dataclass(frozen=True, slots=True)
class CondaPackage:
    name: str
    version: str
    licence: str
    licence_folder: Path


def fetch(platform: str, *wanted: str) -> Path:
    """Gives the folder in which these packages are unpacked, with all that they depend on."""
    prefix = WORK / "conda" / "-".join([platform, *wanted]).replace("=", "")
    finished = prefix / "finished"
    if finished.exists():
        return prefix
    if not shutil.which("micromamba"):
        raise PackageError("Building needs micromamba, from conda-forge, on the PATH.")
    announce(f"Fetching {', '.join(wanted)} for {platform}")
    remove([prefix])
    run(
        *("micromamba", "create", "--yes", "--root-prefix", WORK / "conda", "--prefix", prefix),
        *("--platform", platform, "--override-channels", "--channel", "conda-forge", *wanted),
    )
    finished.touch()
    return prefix


def python_for(platform: str) -> Path:
    return fetch(platform, f"python={PYTHON_VERSION}")


def builder_python() -> Path:
    """Of the version that is shipped, since bytecode and the lock's markers depend on it."""
    return python_for("linux-64") / "bin" / "python"


def providers(prefixes: Iterable[Path], shipped: Iterable[Path]) -> list[CondaPackage]:
    """The packages that any of the shipped files came from."""
    names = {path.name for path in shipped}
    records = [
        json.loads(path.read_bytes())
        for prefix in prefixes
        for path in sorted(prefix.glob("conda-meta/*.json"))
    ]
    return [
        CondaPackage(
            record["name"],
            record["version"],
            record["license"],
            Path(record["extracted_package_dir"], "info", "licenses"),
        )
        for record in records
        if any(Path(file).name in names for file in record["files"])
    ]
