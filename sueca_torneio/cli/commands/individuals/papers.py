"""The PDF documents and the workbook of an event for individuals."""

from sueca_torneio.cli.commands.papers import choices_given, document_asked, save_file
from sueca_torneio.cli.declaring import Commands, Options
from sueca_torneio.desk.individuals import open_individuals
from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.reports.individuals.request import Paper, PaperRequest, options_of


def declare(commands: Commands) -> None:
    """Extends `print` and `export`."""
    command = commands.extend("print", INDIVIDUALS, _print)
    command.add_argument("--player", dest="pair", type=int, metavar="N")
    commands.extend("export", INDIVIDUALS, _export)


def _print(options: Options) -> None:
    from sueca_torneio.reports.individuals.make import make_pdf

    paper = document_asked(options, list(Paper))
    with open_individuals(options.file, None) as desk:
        applying = options_of(paper, desk.snapshot.game)
        given = choices_given(options, {"pair" if each == "player" else each for each in applying})
        request = PaperRequest(paper, player=given.pop("pair", None), **given)
        content = make_pdf(desk.snapshot, request, desk.history)
    save_file(options.output, content)


def _export(options: Options) -> None:
    from sueca_torneio.reports.individuals.workbook import make_workbook

    with open_individuals(options.file, None) as desk:
        snapshot, history = desk.snapshot, desk.history()
    save_file(options.output, make_workbook(snapshot, history, contacts=options.contacts))
