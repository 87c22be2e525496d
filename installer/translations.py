"""Brings the catalogues up to date with the source: `python -m installer.translations`.

It adds new strings to each sueca_torneio.po, drops those no longer used, compiles what the program
reads, and lists what is still to be translated. qt.po, with Qt's own words, is kept by hand.
"""

import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = sorted(path.parent for path in ROOT.glob("resources/translations/*/sueca_torneio.po"))


def extract() -> Catalog:
    """Collects every string that the package and the web templates translate."""
    found = Catalog()
    for method, pattern in (
        ("python", "sueca_torneio/**/*.py"),
        ("jinja2.ext:babel_extract", "resources/web/**/*.html"),
    ):
        for path in sorted(ROOT.glob(pattern)):
            for _line, message, _notes, context in extract_from_file(method, path):
                if message:
                    found.add(message, context=context)
    return found


def read(path: Path) -> Catalog:
    """Reads a .po file, and raises if it is malformed."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(folder: Path) -> bytes:
    """Returns one language's .po files as a single .mo file."""
    catalogue, mo = read(folder / "sueca_torneio.po"), io.BytesIO()
    for message in read(folder / "qt.po"):
        if message.id:
            catalogue[message.id] = message
    write_mo(mo, catalogue)
    return mo.getvalue()


def untranslated(catalogue: Catalog) -> list[str]:
    """Lists the source strings that lack a translation, or one of its plural forms."""
    return [
        str(message.id)
        for message in catalogue
        if not (all(message.string or [""]) if message.pluralizable else message.string)
    ]


def main() -> int:
    """Updates and compiles every language. Returns 1 while any string is untranslated."""
    strings, missing = extract(), []
    for folder in FOLDERS:
        catalogue = read(folder / "sueca_torneio.po")
        catalogue.update(strings, no_fuzzy_matching=True, update_creation_date=False)
        with (folder / "sueca_torneio.po").open("wb") as file:
            write_po(file, catalogue, 100, no_location=True, sort_output=True, ignore_obsolete=True)
        (folder / "compiled.mo").write_bytes(compiled(folder))
        missing += [f"{folder.name}: {string}" for string in untranslated(catalogue)]
    print(*missing, sep="\n")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
