"""Gathers the licence of everything in a package that others wrote."""

import shutil
from collections.abc import Iterable, Mapping
from importlib.metadata import Distribution
from pathlib import Path

from installer.bundle.conda import CondaPackage
from installer.bundle.steps import PackageError, files_in
from installer.environment import ROOT

FOLDER = "licencas"

_COMMON = Path("/usr/share/common-licenses")
# Qt's wheels hold only its commercial terms; their bills of materials credit what is inside Qt.
_TEXTS = ("LICEN[CS]E*", "COPYING*", "AUTHORS*", "licenses/*", "*.spdx", "*.cyclonedx.json")
_PREFACE = """\
Componentes de terceiros

O Sueca Torneio inclui os componentes abaixo. A licença de cada um está na pasta com o seu nome.
O Qt e o PySide6 são usados nos termos da LGPL 3.0 (pasta Qt): são bibliotecas separadas, sem
alterações, e podem ser substituídos. O seu código-fonte está em https://download.qt.io.

Third-party components

Sueca Torneio includes the components below. Each one's licence is in the folder of its name.
Qt and PySide6 are used under the LGPL 3.0 (folder Qt): they are separate, unmodified libraries
and may be replaced. Their source is at https://download.qt.io.

"""


def gather(
    top: Path,
    libraries: Path,
    from_conda: Iterable[CondaPackage],
    others: Mapping[str, list[Path]],
) -> None:
    texts = {
        "Qt": [_COMMON / "LGPL-3", _COMMON / "GPL-3"],
        "Liberation Sans": [ROOT / "resources" / "fonts" / "LICENSE.txt"],
        **others,
    }
    index = list(texts)
    for package in from_conda:
        texts[package.name] = files_in(package.licence_folder)
        index.append(f"{package.name} {package.version}  {package.licence}")
    for folder in sorted(libraries.glob("*.dist-info")):
        about = Distribution.at(folder).metadata
        if about["Name"] == "sueca-torneio":
            continue
        found = [path for path in files_in(folder) if any(map(path.match, _TEXTS))]
        if not found:
            raise PackageError(f"{folder.name} holds no licence.")
        texts[about["Name"]] = found
        terms = "".join(about.get_all("License-Expression", []))
        index.append(f"{about['Name']} {about['Version']}  {terms}".strip())
    for name, paths in texts.items():
        for path in paths:
            (top / FOLDER / name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, top / FOLDER / name / path.name)
    lines = "".join(f"{line}\n" for line in sorted(index, key=str.lower))
    (top / FOLDER / "LEIA-ME.txt").write_text(_PREFACE + lines, "utf-8")
