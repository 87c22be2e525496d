"""PDF documents, the workbook, and the demonstration that makes some of each."""

from pathlib import Path
from typing import TYPE_CHECKING

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import COMMAND_LINE, Commands, Options
from sueca_torneio.language import Refusal, SystemFailure, _
from sueca_torneio.language.text import choices, fold
from sueca_torneio.reports.print_request import (
    KINDS,
    PER_PAGE,
    Document,
    PrintOptions,
    PrintRequest,
    SheetStyle,
)
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.names import group_letter, group_title

if TYPE_CHECKING:
    from sueca_torneio.desk.door import Desk

_DEMO = "demo"
_WHILE_IN_PLAY = (Document.ROUND, Document.SCORESHEETS, Document.TABLES)


def declare(commands: Commands) -> None:
    command = commands.add("print", _print, _("Make a document as a PDF"))
    documents = [document.value for document in KINDS]
    command.add_argument(
        "document", choices=documents, metavar="DOCUMENT", help=", ".join(documents)
    )
    command.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    for flag in ("--stage", "--round", "--match", "--pair", "--copies"):
        command.add_argument(flag, type=int, metavar="N")
    command.add_argument("--group", metavar="LETTER")
    command.add_argument("--style", choices=[style.value for style in SheetStyle])
    command.add_argument("--per-page", type=int, choices=PER_PAGE)
    command.add_argument(
        "--count", type=int, metavar="N", help=_("tables, pairs of a blank bracket, or places")
    )
    command = commands.add("export", _export, _("Make the Excel workbook"))
    command.add_argument("output", type=Path, metavar="OUT.xlsx")
    command.add_argument(
        "--contacts", action="store_true", help=_("include telephones, emails and notes")
    )
    summary = _("Play a made-up tournament, and leave its file, PDFs and workbook in a folder")
    command = commands.add_without_file("demo", _demo, summary)
    command.add_argument("folder", type=Path, metavar="FOLDER")


def _print(options: Options) -> None:
    from sueca_torneio.desk.door import Desk

    with Desk.open(options.file, None) as desk:
        content = _pdf(desk, _request(desk.snapshot, options))
    _save(options.output, content)


def _export(options: Options) -> None:
    from sueca_torneio.desk.door import Desk
    from sueca_torneio.reports.excel.workbook import make_workbook

    with Desk.open(options.file, None) as desk:
        snapshot, history = desk.snapshot, desk.history()
    _save(options.output, make_workbook(snapshot, history, contacts=options.contacts))


def _demo(options: Options) -> None:
    from sueca_torneio.desk.demo import finish_demo, start_demo
    from sueca_torneio.reports.excel.workbook import make_workbook

    folder: Path = options.folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {path.name for path in folder.iterdir()}
    except OSError as error:
        sentence = _("The folder {folder} could not be made or read; choose another.")
        raise SystemFailure(sentence.format(folder=folder)) from error
    stem = _free_stem(taken)
    with start_demo(folder / f"{stem}.sueca", COMMAND_LINE) as desk:
        papers = {document: _pdf(desk, PrintRequest(document)) for document in _WHILE_IN_PLAY}
        finish_demo(desk)
        papers |= {each: _pdf(desk, PrintRequest(each)) for each in KINDS if each not in papers}
        workbook = make_workbook(desk.snapshot, desk.history())
    console.say(_("Saved: {file}").format(file=folder / f"{stem}.sueca"))
    for document, content in papers.items():
        _save(folder / f"{stem}-{document}.pdf", content)
    _save(folder / f"{stem}.xlsx", workbook)


def _free_stem(taken: set[str]) -> str:
    """A second demonstration in one folder is "demo2", and overwrites nothing."""
    stem, number = _DEMO, 1
    while any(name.lower().startswith((f"{stem}.", f"{stem}-")) for name in taken):
        number += 1
        stem = f"{_DEMO}{number}"
    return stem


def _pdf(desk: "Desk", request: PrintRequest) -> bytes:
    from sueca_torneio.reports.documents.make import make_pdf

    history = desk.history() if request.document is Document.REPORT else ()
    return make_pdf(desk.snapshot, request, history)


def _save(path: Path, content: bytes) -> None:
    save_whole(path, content)
    console.say(_("Saved: {file}").format(file=path))


def _request(snapshot: Snapshot, options: Options) -> PrintRequest:
    document = Document(options.document)
    given = {}
    for name, ask in PrintOptions.__members__.items():
        value = getattr(options, name.lower(), None)
        if value is None:
            continue
        if ask not in KINDS[document].asks:
            sentence = _("{flag} does not apply to the document {document}; leave it out.")
            flag = "--" + name.lower().replace("_", "-")
            raise Refusal(sentence.format(flag=flag, document=document))
        given[name.lower()] = value
    if "style" in given:
        given["style"] = SheetStyle(options.style)
    if "group" in given:
        given["stage"], given["group"] = _group(snapshot, options.stage, options.group)
    return PrintRequest(document, **given)


def _group(snapshot: Snapshot, number: int | None, name: str) -> tuple[int, int]:
    """By its letter or its name; with no stage named, in the last stage that has it."""
    stages = snapshot.stages if number is None else [snapshot.stage(number)]
    for stage in sorted(stages, key=lambda each: (len(each.groups) == 1, -each.number)):
        for group in stage.groups:
            if fold(name) in (fold(group_letter(group)), fold(group_title(stage, group))):
                return stage.number, group
    most = max((len(stage.groups) for stage in stages), default=1)
    sentence = _("There is no group {group}; choose {groups}.")
    raise Refusal(sentence.format(group=name, groups=choices(map(group_letter, range(most)))))
