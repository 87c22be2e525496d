"""The phones' server and the saved page of an event for individuals."""

from sueca_torneio.cli.commands.hall import save_page, serve
from sueca_torneio.cli.declaring import COMMAND_LINE, Commands, Options
from sueca_torneio.desk.individuals import as_pairs_desk, open_individuals, read_individuals
from sueca_torneio.individuals.kind import INDIVIDUALS


def declare(commands: Commands) -> None:
    """Extends `serve` and `page`."""
    commands.extend("serve", INDIVIDUALS, _serve)
    commands.extend("page", INDIVIDUALS, _save_page)


def _serve(options: Options) -> None:
    with open_individuals(options.file, COMMAND_LINE) as desk:
        serve(options, desk, as_pairs_desk(desk))


def _save_page(options: Options) -> None:
    from sueca_torneio.web.individuals.public_pages import standalone_page

    save_page(options, standalone_page(read_individuals(options.file)))
