"""The parts of packaging that need no build. `installer/package.py check` tries the whole."""

from pathlib import Path

from installer.bundle import contents, linking
from installer.bundle.steps import files_in
from installer.environment import ROOT
from installer.windows.build import removal_script


def make(top, *names):
    for name in names:
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).touch()


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(tmp_path):
    make(tmp_path, "Sueca Torneio.exe", "programa/python.exe")
    assert removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\programa\python.exe"',
        r'RMDir "$INSTDIR\programa"',
        r'Delete "$INSTDIR\Sueca Torneio.exe"',
    ]


def test_the_installer_never_removes_a_folder_with_whatever_is_in_it():
    script = (ROOT / "installer" / "windows" / "setup.nsi").read_text("utf-8")
    assert "rmdir /r" not in script.lower()


def test_a_library_is_kept_if_anything_needs_it_however_indirectly():
    imports = {
        "QtGui.pyd": ["Qt6Gui.dll", "KERNEL32.dll"],
        "Qt6Gui.dll": ["QT6CORE.dll"],
        "Qt6Core.dll": ["Qt6Gui.dll"],
        "Qt6Quick.dll": ["Qt6Core.dll"],
    }
    root, *offered = map(Path, imports)
    needed = linking.needed([root], offered, lambda binary: imports[binary.name])
    assert needed == {Path("Qt6Gui.dll"), Path("Qt6Core.dll")}


def test_qt_is_trimmed_to_the_modules_that_the_program_imports(tmp_path):
    kept = ["__init__.py", "QtPdf.pyd", "Qt6Pdf.dll", "plugins/platforms/qwindows.dll"]
    dropped = ["QtPdfWidgets.pyd", "qml/plugin.dll", "plugins/platforms/qminimal.dll"]
    make(tmp_path / "PySide6", *kept, *dropped)
    make(tmp_path, "sueca_torneio/ui/preview.py")
    (tmp_path / "sueca_torneio/ui/preview.py").write_text("from PySide6.QtPdf import QPdfDocument")
    contents.trim_qt(tmp_path, ["platforms/qwindows.dll"])
    assert files_in(tmp_path / "PySide6") == sorted(tmp_path / "PySide6" / name for name in kept)
