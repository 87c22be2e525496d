"""The phones' server, without the window."""

from sueca_torneio.cli.declaring import Commands


def declare(commands: Commands) -> None:
    pass
