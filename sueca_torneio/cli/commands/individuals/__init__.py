"""The commands on an event for individuals. Most extend a command that pairs have too."""

from sueca_torneio.cli.commands.individuals import draws, hall, matches, papers, players, show
from sueca_torneio.cli.declaring import Commands


def declare(commands: Commands) -> None:
    """Adds these commands to the parser, once the pairs' are there."""
    for module in (players, draws, matches, show, papers, hall):
        module.declare(commands)
